import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    class Ball {
      x = 0;
      y = 0;
      dx = 0;
      dy = 0;
      move(): void {
        this.x += this.dx;
        this.y += this.dy;
        if (this.x < 0 || this.x > 95) this.dx = -this.dx;
        if (this.y < 0 || this.y > 63) this.dy = -this.dy;
      }
    }
    const balls = Array.from({ length: 12 }, () => new Ball());
    function run(): number {
      for (let i = 0; i < 12; i++) {
        const b = balls[i];
        b.x = i * 8;
        b.y = i * 5;
        b.dx = 3;
        b.dy = -2;
      }
      for (let t = 0; t < 25; t++) for (let i = 0; i < 12; i++) balls[i].move();
      return balls[3].x;
    }
    return () => m.probe("sum", run());
  },
});
