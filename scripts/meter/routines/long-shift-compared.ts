import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let v = 0;
      let sum = 0;
      for (let i = 0; i < 200; i++) {
        if (v >> 16 > 20) sum++;
        v += 17000;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
