import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const s = Array.from({ length: 24 }, () => ({ depth: 0, id: 0 }));
    function run(): number {
      for (let i = 0; i < 24; i++) {
        s[i].depth = i * 8;
        s[i].id = i;
      }
      for (let f = 0; f < 6; f++) {
        s[f * 3].depth += 11;
        s.sort((p, q) => p.depth - q.depth);
      }
      return s[4].id;
    }
    return () => m.probe("sum", run());
  },
});
