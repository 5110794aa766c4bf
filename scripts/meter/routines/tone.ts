import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const out = m.ram.u8(600);
    function run(): number {
      let count = 0;
      let level = 0;
      for (let i = 0; i < 600; i++) {
        count--;
        if (count < 0) {
          count = 11;
          level ^= 127;
        }
        out[i] = level;
      }
      return out[30];
    }
    return () => m.probe("sum", run());
  },
});
