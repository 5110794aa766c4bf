import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function best(left: number, depth: number): number {
      if (left <= 0 || depth === 0) return -1;
      let top = -1;
      for (let take = 1; take < 4; take++) {
        const v = -best(left - take, depth - 1);
        if (v > top) top = v;
      }
      return top;
    }
    function run(): number {
      return best(12, 6);
    }
    return () => m.probe("sum", run());
  },
});
