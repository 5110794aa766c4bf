import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const xs = m.ram.i16(100);
    const ys = m.ram.i16(100);
    function run(): number {
      let inside = 0;
      for (let i = 0; i < 100; i++) {
        xs[i] = (i * 23) & 127;
        ys[i] = (i * 41) & 127;
      }
      for (let t = 0; t < 4; t++)
        for (let i = 0; i < 100; i++) if (xs[i] >= 16 && xs[i] < 96 && ys[i] >= t * 8 && ys[i] < 64) inside++;
      return inside;
    }
    return () => m.probe("sum", run());
  },
});
