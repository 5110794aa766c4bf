import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const ships = Array.from({ length: 18 }, () => ({ x: 0, y: 0, fuel: 0, heading: 0 }));
    function run(): number {
      let adrift = 0;
      for (let i = 0; i < 18; i++) {
        const s = ships[i];
        s.fuel = i * 2;
        s.heading = i & 3;
      }
      for (let t = 0; t < 20; t++)
        for (let i = 0; i < 18; i++) {
          const s = ships[i];
          if (s.fuel === 0) {
            adrift++;
            continue;
          }
          s.fuel--;
          if (s.heading & 1) s.x += 2;
          else s.y += 2;
        }
      return adrift;
    }
    return () => m.probe("sum", run());
  },
});
