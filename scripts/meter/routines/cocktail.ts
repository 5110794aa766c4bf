import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const v = m.ram.i16(32);
    function run(): number {
      for (let i = 0; i < 32; i++) v[i] = 500 - i * 9;
      let moved = 1;
      let passes = 0;
      while (moved) {
        moved = 0;
        passes++;
        for (let i = 0; i < 31; i++) {
          const a = v[i];
          const b = v[i + 1];
          if (a > b) {
            v[i] = b;
            v[i + 1] = a;
            moved = 1;
          }
        }
      }
      return passes;
    }
    return () => m.probe("sum", run());
  },
});
