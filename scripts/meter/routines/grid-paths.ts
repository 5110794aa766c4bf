import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function paths(x: number, y: number): number {
      if (x === 0 || y === 0) return 1;
      return paths(x - 1, y) + paths(x, y - 1);
    }
    function run(): number {
      return paths(6, 6);
    }
    return () => m.probe("sum", run());
  },
});
