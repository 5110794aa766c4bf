import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const things = Array.from({ length: 16 }, () => ({ depth: 0, id: 0 }));

    function run(): number {
      for (let i = 0; i < 16; i++) {
        things[i].depth = (i * 23) & 63;
        things[i].id = i;
      }
      things.sort((a, b) => b.depth - a.depth);
      return things[5].id;
    }
    return () => m.probe("sum", run());
  },
});
