import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function choose(n: number, k: number): number {
      if (k === 0 || k === n) return 1;
      return choose(n - 1, k - 1) + choose(n - 1, k);
    }
    function run(): number {
      return choose(11, 5);
    }
    return () => m.probe("sum", run());
  },
});
