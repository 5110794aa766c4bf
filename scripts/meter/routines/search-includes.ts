import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(100);
    function run(): number {
      for (let i = 0; i < 100; i++) a[i] = i;
      let n = 0;
      for (let t = 0; t < 20; t++) if (a.includes(t)) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
