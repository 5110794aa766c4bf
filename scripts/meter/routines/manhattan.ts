import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const xs = m.ram.i16(32);
    const ys = m.ram.i16(32);
    function run(): number {
      let best = 9999;
      for (let i = 0; i < 32; i++) {
        xs[i] = (i * 37) & 127;
        ys[i] = (i * 19) & 63;
      }
      for (let i = 0; i < 32; i++)
        for (let j = 0; j < i; j++) {
          const d = Math.abs(xs[i] - xs[j]) + Math.abs(ys[i] - ys[j]);
          best = Math.min(best, d);
        }
      return best;
    }
    return () => m.probe("sum", run());
  },
});
