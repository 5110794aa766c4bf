import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const sine = m.ram.u8(64);
    const screen = m.ram.u8(2048);
    function run(): number {
      for (let i = 0; i < 64; i++) sine[i] = i < 32 ? i >> 1 : (63 - i) >> 1;
      for (let x = 0; x < 64; x++) {
        const y = sine[(x * 2 + 5) & 63];
        let bits = x * 3;
        for (let row = 0; row < 8; row++) {
          screen[(y + row) * 64 + x] = bits & 1;
          bits >>= 1;
        }
      }
      return screen[330] + screen[385];
    }
    return () => m.probe("sum", run());
  },
});
