import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const stars = Array.from({ length: 32 }, () => ({ x: 0, y: 0, z: 0 }));
    const screen = m.ram.u8(768);
    function run(): number {
      for (let i = 0; i < 32; i++) {
        const s = stars[i];
        s.x = ((i * 37) & 63) - 32;
        s.y = ((i * 21) & 31) - 16;
        s.z = 20 + i;
      }
      let drawn = 0;
      for (let i = 0; i < 32; i++) {
        const s = stars[i];
        s.z -= 2;
        const x = 48 + (((s.x * 32) / s.z) | 0);
        const y = 32 + (((s.y * 32) / s.z) | 0);
        if (x >= 0 && x < 96 && y >= 0 && y < 64) {
          screen[y * 12 + (x >> 3)] |= 1;
          drawn++;
        }
      }
      return drawn;
    }
    return () => m.probe("sum", run());
  },
});
