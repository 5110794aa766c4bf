import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const parts = Array.from({ length: 30 }, () => ({ x: 0, vx: 0 }));
    function run(): number {
      for (let i = 0; i < 30; i++) {
        const p = parts[i];
        p.x = 100000;
        p.vx = 70000 + i;
      }
      for (let t = 0; t < 8; t++)
        for (let i = 0; i < 30; i++) {
          const p = parts[i];
          p.x += p.vx;
          p.vx -= 9000;
        }
      return parts[3].x >> 10;
    }
    return () => m.probe("sum", run());
  },
});
