import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let x = 0;
    let y = 0;
    let vx = 0;
    let vy = 0;
    let bounces = 0;
    function tick(): void {
      vy++;
      x += vx;
      y += vy;
      if (y > 600) {
        y = 600;
        vy = -vy + 3;
        bounces++;
      }
      if (x < 0 || x > 950) vx = -vx;
    }
    function run(): number {
      vx = 13;
      for (let i = 0; i < 400; i++) tick();
      return bounces;
    }
    return () => m.probe("sum", run());
  },
});
