import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let total = 0;
      for (let i = 0; i < 600; i++) {
        total += 1000;
        if (total >= 250000) total -= 250000;
      }
      return total >> 8;
    }
    return () => m.probe("sum", run());
  },
});
