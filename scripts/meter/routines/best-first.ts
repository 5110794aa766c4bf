import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const walls = m.ram.u8(144);
    const cost = m.ram.i16(144);
    const open = m.ram.u8(144);
    const steps = [1, -1, 12, -12];
    function run(): number {
      for (let i = 0; i < 144; i++) {
        cost[i] = 999;
        walls[i] = i < 12 || i > 131 ? 1 : 0;
      }
      for (let i = 0; i < 12; i++) {
        walls[i * 12] = 1;
        walls[i * 12 + 11] = 1;
      }
      let count = 1;
      let looked = 0;
      open[0] = 13;
      cost[13] = 0;
      while (count > 0) {
        let best = 0;
        let bestScore = 9999;
        for (let i = 0; i < count; i++) {
          const cell = open[i];
          const score = cost[cell] + ((130 - cell) >> 3);
          if (score < bestScore) {
            bestScore = score;
            best = i;
          }
        }
        const at = open[best];
        count--;
        open[best] = open[count];
        looked++;
        if (at === 130) break;
        for (let d = 0; d < 4; d++) {
          const to = at + steps[d];
          const next = cost[at] + 1;
          if (walls[to] === 0 && next < cost[to]) {
            if (cost[to] === 999) open[count++] = to;
            cost[to] = next;
          }
        }
      }
      return looked;
    }
    return () => m.probe("sum", run());
  },
});
