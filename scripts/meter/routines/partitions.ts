import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function parts(n: number, most: number): number {
      if (n === 0) return 1;
      if (n < 0 || most === 0) return 0;
      return parts(n - most, most) + parts(n, most - 1);
    }
    function run(): number {
      return parts(14, 14);
    }
    return () => m.probe("sum", run());
  },
});
