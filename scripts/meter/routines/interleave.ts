import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let sum = 0;
      for (let i = 0; i < 100; i++) {
        let z = 0;
        for (let b = 0; b < 7; b++) z |= (i & (1 << b)) << b;
        sum ^= z;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
