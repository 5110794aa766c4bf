import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(40);
    function run(): number {
      for (let i = 0; i < 40; i++) a[i] = 100 - i;
      a.sort();
      return a[9];
    }
    return () => m.probe("sum", run());
  },
});
