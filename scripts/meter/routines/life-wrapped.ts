import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const now = m.ram.u8(400);
    const next = m.ram.u8(400);
    function run(): number {
      for (let i = 0; i < 400; i++) now[i] = ((i * 7) >> 2) & 1;
      for (let i = 21; i < 379; i++) {
        const n =
          now[i - 21] + now[i - 20] + now[i - 19] + now[i - 1] + now[i + 1] + now[i + 19] + now[i + 20] + now[i + 21];
        next[i] = n === 3 || (n === 2 && now[i]) ? 1 : 0;
      }
      return next[50] + next[51];
    }
    return () => m.probe("sum", run());
  },
});
