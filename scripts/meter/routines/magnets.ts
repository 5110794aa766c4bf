import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const dots = Array.from({ length: 12 }, () => ({ x: 0, y: 0, vx: 0, vy: 0 }));
    function run(): number {
      for (let i = 0; i < 12; i++) {
        dots[i].x = i * 100;
        dots[i].y = 900 - i * 70;
      }
      for (let t = 0; t < 20; t++)
        for (let i = 0; i < 12; i++) {
          const d = dots[i];
          d.vx += (600 - d.x) >> 5;
          d.vy += (500 - d.y) >> 5;
          d.x += d.vx;
          d.y += d.vy;
        }
      return dots[2].x + dots[9].y;
    }
    return () => m.probe("sum", run());
  },
});
