import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const bricks = m.ram.u8(48);
    const ball = { x: 0, y: 0, dx: 0, dy: 0 };
    function run(): number {
      let score = 0;
      bricks.fill(1);
      ball.x = 40;
      ball.y = 50;
      ball.dx = 2;
      ball.dy = -3;
      for (let t = 0; t < 300; t++) {
        ball.x += ball.dx;
        ball.y += ball.dy;
        if (ball.x < 2 || ball.x > 92) ball.dx = -ball.dx;
        if (ball.y < 3 || ball.y > 60) ball.dy = -ball.dy;
        if (ball.y < 16 && ball.y >= 0) {
          const b = (ball.y >> 2) * 12 + (ball.x >> 3);
          if (bricks[b]) {
            bricks[b] = 0;
            ball.dy = -ball.dy;
            score += 10;
          }
        }
      }
      return score;
    }
    return () => m.probe("sum", run());
  },
});
