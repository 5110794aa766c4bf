import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const map = m.ram.u8(256);
    function cast(stepX: number, stepY: number): number {
      let cell = 136;
      let sideX = stepX >> 1;
      let sideY = stepY >> 1;
      while (map[cell] === 0) {
        if (sideX < sideY) {
          sideX += stepX;
          cell++;
        } else {
          sideY += stepY;
          cell -= 16;
        }
      }
      return Math.min(sideX, sideY);
    }
    function run(): number {
      for (let i = 0; i < 16; i++) {
        map[i] = 1;
        map[i * 16 + 15] = 1;
      }
      let sum = 0;
      for (let ray = 0; ray < 48; ray++) sum += cast(100 + ray * 5, 340 - ray * 4) >> 5;
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
