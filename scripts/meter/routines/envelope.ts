import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const out = m.ram.u8(500);
    function run(): number {
      let level = 0;
      let stage = 0;
      for (let i = 0; i < 500; i++) {
        switch (stage) {
          case 0:
            level += 9;
            if (level > 240) stage = 1;
            break;
          case 1:
            level -= 2;
            if (level < 150) stage = 2;
            break;
          case 2:
            if (i > 300) stage = 3;
            break;
          default:
            if (level > 0) level--;
        }
        out[i] = level;
      }
      return out[400];
    }
    return () => m.probe("sum", run());
  },
});
