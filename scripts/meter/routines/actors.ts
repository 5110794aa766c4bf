import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const actors = Array.from({ length: 12 }, () => ({ x: 0, y: 0, dx: 0, dy: 0, hp: 0, state: 0, timer: 0 }));
    const map = m.ram.u8(256);
    function run(): number {
      let score = 0;
      let px = 60;
      const py = 60;
      let lives = 3;
      for (let i = 0; i < 256; i++) map[i] = (i & 15) === 0 || (i & 15) === 15 || i < 16 || i > 239 ? 1 : 0;
      for (let i = 0; i < 12; i++) {
        const a = actors[i];
        a.x = 16 + i * 8;
        a.y = 100 - i * 6;
        a.dx = (i & 3) - 1;
        a.dy = 1 - (i & 2);
        a.hp = 5;
      }
      for (let t = 0; t < 25; t++) {
        px += t & 8 ? 1 : -1;
        for (let i = 0; i < 12; i++) {
          const a = actors[i];
          if (a.hp <= 0) continue;
          const nx = a.x + a.dx;
          const ny = a.y + a.dy;
          if (map[(a.y >> 3) * 16 + (nx >> 3)]) a.dx = -a.dx;
          else a.x = nx;
          if (map[(ny >> 3) * 16 + (a.x >> 3)]) a.dy = -a.dy;
          else a.y = ny;
          let gx = a.x - px;
          let gy = a.y - py;
          if (gx < 0) gx = -gx;
          if (gy < 0) gy = -gy;
          if (a.state === 0 && gx + gy < 40) {
            a.state = 1;
            a.timer = 10;
          } else if (a.state === 1) {
            a.timer--;
            if (a.timer === 0) a.state = 0;
          }
          if (gx < 6 && gy < 6) {
            a.hp--;
            score += 10;
            if (a.state === 1) lives--;
          }
        }
      }
      return score + lives;
    }
    return () => m.probe("sum", run());
  },
});
