import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const pixels = m.ram.u8(768);
    const bytes = m.ram.u8(96);
    function run(): number {
      for (let i = 0; i < 768; i++) pixels[i] = (i >> 1) & 1;
      for (let i = 0; i < 96; i++) {
        let v = 0;
        for (let b = 0; b < 8; b++) v = v + v + pixels[i * 8 + b];
        bytes[i] = v;
      }
      return bytes[9];
    }
    return () => m.probe("sum", run());
  },
});
