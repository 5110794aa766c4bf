import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let longest = 0;
      for (let n = 1; n < 26; n++) {
        let v = n;
        let steps = 0;
        while (v !== 1) {
          if (v & 1) v = v * 3 + 1;
          else v >>= 1;
          steps++;
        }
        if (steps > longest) longest = steps;
      }
      return longest;
    }
    return () => m.probe("sum", run());
  },
});
