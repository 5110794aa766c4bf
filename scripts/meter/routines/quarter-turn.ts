import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const piece = m.ram.u8(256);
    const turned = m.ram.u8(256);
    function run(): number {
      for (let i = 0; i < 256; i++) piece[i] = i;
      for (let t = 0; t < 3; t++) {
        for (let y = 0; y < 16; y++) for (let x = 0; x < 16; x++) turned[x * 16 + 15 - y] = piece[y * 16 + x];
        piece.set(turned);
      }
      return piece[18];
    }
    return () => m.probe("sum", run());
  },
});
