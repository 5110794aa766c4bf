import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let score = 0;
    function run(): number {
      for (let i = 0; i < 500; i++) score += 7;
      return score;
    }
    return () => m.probe("sum", run());
  },
});
