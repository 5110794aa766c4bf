import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(576);
    function run(): number {
      for (let y = 0; y < 24; y++)
        for (let x = 0; x < 24; x++) {
          const a = Math.abs(x - 5) + Math.abs(y - 7);
          const b = Math.abs(x - 18) + Math.abs(y - 15);
          screen[y * 24 + x] = ((a ^ b) >> 1) & 1;
        }
      let lit = 0;
      for (let i = 0; i < 576; i++) lit += screen[i];
      return lit;
    }
    return () => m.probe("sum", run());
  },
});
