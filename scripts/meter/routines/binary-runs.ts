import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let longest = 0;
      for (let n = 1; n < 200; n++) {
        let length = 0;
        for (let v = n; v > 0; v >>= 1) {
          if (v & 1) {
            length++;
            if (length > longest) longest = length;
          } else length = 0;
        }
      }
      return longest;
    }
    return () => m.probe("sum", run());
  },
});
