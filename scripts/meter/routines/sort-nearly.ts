import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const s = m.ram.i16(48);
    function run(): number {
      for (let i = 0; i < 48; i++) s[i] = i * 4;
      for (let f = 0; f < 4; f++) {
        s[f * 9] += 10;
        s.sort();
      }
      return s[9];
    }
    return () => m.probe("sum", run());
  },
});
