import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let score = 0;
    function award(points: number): void {
      score += points;
    }
    function run(): number {
      for (let i = 0; i < 300; i++) award(1000 + i);
      return score & 255;
    }
    return () => m.probe("sum", run());
  },
});
