import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const xs = new Int32Array(30);
    function run(): number {
      let n = 0;
      for (let i = 0; i < 30; i++) {
        const k = i;
        xs[i] = k * 70001;
      }
      for (let i = 0; i < 30; i++)
        for (let j = 0; j < i; j++) {
          const d = xs[i] - xs[j];
          if (d < 500000) n++;
        }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
