import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const coins = Array.from({ length: 30 }, () => ({ x: 0, y: 0, taken: 0 }));
    function run(): number {
      let got = 0;
      let n = 0;
      for (const c of coins) {
        c.x = n * 3;
        c.y = n & 15;
        n++;
      }
      for (let px = 0; px < 30; px++)
        for (const c of coins) {
          if (!c.taken && c.x === px * 2 && c.y < 12) {
            c.taken = 1;
            got++;
          }
        }
      return got;
    }
    return () => m.probe("sum", run());
  },
});
