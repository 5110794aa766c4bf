import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(2048);
    function run(): number {
      for (let n = 0; n < 5; n++) {
        let y = 70000;
        const slope = 9000 + n * 4000;
        for (let x = 0; x < 64; x++) {
          screen[((y >> 16) << 6) + x] = 1;
          y += slope;
        }
      }
      return screen[64];
    }
    return () => m.probe("sum", run());
  },
});
