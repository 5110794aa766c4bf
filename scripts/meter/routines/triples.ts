import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let a = 1; a < 16; a++)
        for (let b = a; b < 16; b++) {
          const s = a * a + b * b;
          let c = b;
          while (c * c < s) c++;
          if (c * c === s) n++;
        }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
