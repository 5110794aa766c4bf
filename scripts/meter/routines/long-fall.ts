import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let y = 0;
      let vy = 0;
      let bounces = 0;
      for (let t = 0; t < 300; t++) {
        vy += 9000;
        y += vy;
        if (y > 4000000) {
          y = 4000000;
          vy = -(vy >> 1);
          bounces++;
        }
      }
      return bounces;
    }
    return () => m.probe("sum", run());
  },
});
