import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const stats = { hits: 0, misses: 0, streak: 0, best: 0 };
    function run(): number {
      for (let i = 0; i < 300; i++) {
        if (i & 7) {
          stats.hits++;
          stats.streak++;
        } else {
          stats.misses++;
          stats.streak = 0;
        }
        if (stats.streak > stats.best) stats.best = stats.streak;
      }
      return stats.hits + stats.best;
    }
    return () => m.probe("sum", run());
  },
});
