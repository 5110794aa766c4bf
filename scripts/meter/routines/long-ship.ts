import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const ship = { x: 0, y: 0, vx: 0, vy: 0 };
    function run(): number {
      ship.x = 100000;
      ship.y = 200000;
      ship.vx = 70000;
      ship.vy = -90000;
      for (let i = 0; i < 100; i++) {
        ship.vy += 4000;
        ship.x += ship.vx;
        ship.y += ship.vy;
        if (ship.y > 4000000) ship.vy = -ship.vy;
      }
      return ship.y & 1023;
    }
    return () => m.probe("sum", run());
  },
});
