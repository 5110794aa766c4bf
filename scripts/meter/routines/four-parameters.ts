import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let moves = 0;
    function move(n: number, from: number, to: number, via: number): number {
      if (n === 0) return 0;
      move(n - 1, from, via, to);
      moves++;
      move(n - 1, via, to, from);
      return 0;
    }
    function run(): number {
      move(8, 0, 1, 2);
      return moves;
    }
    return () => m.probe("sum", run());
  },
});
