import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(300);
    const b = m.ram.i16(300);
    function run(): number {
      a[9] = 4;
      b.set(a);
      return b[9];
    }
    return () => m.probe("sum", run());
  },
});
