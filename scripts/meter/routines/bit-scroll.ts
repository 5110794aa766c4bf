import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(768);
    function run(): number {
      for (let i = 0; i < 768; i++) screen[i] = i;
      for (let y = 0; y < 64; y++) {
        const at = y * 12;
        for (let x = 0; x < 11; x++) screen[at + x] = (screen[at + x] << 1) | (screen[at + x + 1] >> 7);
      }
      return screen[200];
    }
    return () => m.probe("sum", run());
  },
});
