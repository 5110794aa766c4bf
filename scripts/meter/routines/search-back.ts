import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(300);
    function run(): number {
      a[280] = 1;
      let n = 0;
      for (let t = 0; t < 20; t++) n += a.lastIndexOf(1);
      return n;
    }
    return () => m.probe("sum", run());
  },
});
