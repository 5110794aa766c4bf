import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const aliens = Array.from({ length: 40 }, () => ({ x: 0, y: 0, alive: 0 }));
    let direction = 0;
    function run(): number {
      direction = 1;
      for (let i = 0; i < 40; i++) {
        aliens[i].x = 4 + (i & 7) * 9;
        aliens[i].y = (i >> 3) * 7;
        aliens[i].alive = (i * 5) & 3;
      }
      for (let t = 0; t < 20; t++) {
        let edge = 0;
        for (let i = 0; i < 40; i++) {
          if (!aliens[i].alive) continue;
          aliens[i].x += direction;
          if (aliens[i].x > 76 || aliens[i].x < 2) edge = 1;
        }
        if (edge) direction = -direction;
      }
      return aliens[9].x;
    }
    return () => m.probe("sum", run());
  },
});
