import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const xs = m.ram.i16(16);
    const ys = m.ram.i16(16);
    function run(): number {
      let twice = 0;
      for (let i = 0; i < 16; i++) {
        xs[i] = (i * 11) & 31;
        ys[i] = (i * 23) & 31;
      }
      for (let t = 0; t < 5; t++)
        for (let i = 0; i < 16; i++) {
          const j = (i + 1) & 15;
          twice += xs[i] * ys[j] - xs[j] * ys[i];
        }
      return twice;
    }
    return () => m.probe("sum", run());
  },
});
