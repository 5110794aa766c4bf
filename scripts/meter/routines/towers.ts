import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const creeps = Array.from({ length: 16 }, () => ({ x: 0, y: 0, health: 0 }));
    function run(): number {
      let kills = 0;
      for (let i = 0; i < 16; i++) {
        creeps[i].x = i * 6;
        creeps[i].y = 20 + (i & 3) * 5;
        creeps[i].health = 10;
      }
      for (let t = 0; t < 6; t++)
        for (let tower = 0; tower < 5; tower++) {
          const tx = tower * 20;
          for (let i = 0; i < 16; i++) {
            const c = creeps[i];
            if (c.health <= 0) continue;
            const dx = c.x - tx;
            if (dx > -12 && dx < 12 && c.y < 33) {
              c.health -= 4;
              if (c.health <= 0) kills++;
              break;
            }
          }
        }
      return kills;
    }
    return () => m.probe("sum", run());
  },
});
