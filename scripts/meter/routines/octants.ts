import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(4096);
    function plot(x: number, y: number): number {
      screen[(y << 6) + x] = 1;
      return 0;
    }
    function run(): number {
      let points = 0;
      for (let r = 4; r < 30; r += 5) {
        let x = r;
        let y = 0;
        let error = 1 - r;
        while (x >= y) {
          plot(32 + x, 32 + y);
          plot(32 - x, 32 + y);
          plot(32 + x, 32 - y);
          plot(32 - x, 32 - y);
          points++;
          y++;
          if (error < 0) error += 2 * y + 1;
          else {
            x--;
            error += 2 * (y - x) + 1;
          }
        }
      }
      return points;
    }
    return () => m.probe("sum", run());
  },
});
