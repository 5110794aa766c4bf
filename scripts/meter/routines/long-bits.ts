import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let v = 100000; v < 2000000; v += 77777) {
        let r = v;
        while (r !== 0) {
          r &= r - 1;
          n++;
        }
      }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
