import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const best = m.ram.i16(10);
    function enter(score: number): void {
      let i = 9;
      if (score <= best[9]) return;
      while (i > 0 && best[i - 1] < score) {
        best[i] = best[i - 1];
        i--;
      }
      best[i] = score;
    }
    function run(): number {
      for (let i = 0; i < 120; i++) enter(i * 3 + ((i * 37) & 63));
      return best[4];
    }
    return () => m.probe("sum", run());
  },
});
