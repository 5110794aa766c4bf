import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let x = 0;
      let sum = 0;
      for (let t = 0; t < 500; t++) {
        const goal = t & 64 ? 4000 : 0;
        x += (goal - x) >> 3;
        sum ^= x;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
