import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(1024);
    const sine = m.ram.i16(64);
    function run(): number {
      for (let i = 0; i < 64; i++) sine[i] = i < 32 ? i - 16 : 47 - i;
      for (let y = 0; y < 32; y++) {
        for (let side = 0; side < 4; side++) {
          const a = 16 + (sine[(y + side * 16) & 63] >> 1);
          const b = 16 + (sine[(y + side * 16 + 16) & 63] >> 1);
          for (let x = a; x < b; x++) screen[y * 32 + x] = side + 1;
        }
      }
      return screen[500] + screen[48];
    }
    return () => m.probe("sum", run());
  },
});
