import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const heights = m.ram.u8(96);
    const sides = m.ram.u8(96);
    const screen = m.ram.u8(768);
    function run(): number {
      for (let x = 0; x < 96; x++) {
        heights[x] = 4 + ((x * 5) & 15);
        sides[x] = x & 1;
      }
      for (let x = 0; x < 48; x++) {
        const half = heights[x];
        const top = 32 - half;
        const bottom = 32 + half;
        const mask = 128 >> (x & 3);
        const side = sides[x];
        for (let y = 0; y < 64; y++) {
          const inside = y >= top && y < bottom ? 1 : 0;
          const edge = y === top || y === bottom - 1 ? 1 : 0;
          const dark = edge || (inside && (side ? (x + y) & 1 : ((x | y) & 1) === 0)) ? 1 : 0;
          if (dark) screen[y * 12 + (x >> 3)] ^= mask;
        }
      }
      return screen[385];
    }
    return () => m.probe("sum", run());
  },
});
