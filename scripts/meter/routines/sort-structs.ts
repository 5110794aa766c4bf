import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const s = Array.from({ length: 24 }, () => ({ depth: 0, id: 0, x: 0, y: 0, dx: 0, dy: 0 }));
    function run(): number {
      for (let i = 0; i < 24; i++) {
        s[i].depth = (i * 37) & 63;
        s[i].id = i;
      }
      s.sort((p, q) => p.depth - q.depth);
      return s[4].id;
    }
    return () => m.probe("sum", run());
  },
});
