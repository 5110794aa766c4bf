import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(768);
    function run(): number {
      a[0] = 3;
      a.copyWithin(700, 0);
      return a[700];
    }
    return () => m.probe("sum", run());
  },
});
