import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function root(n: number): number {
      let r = 0;
      let bit = 16384;
      while (bit > n) bit >>= 2;
      while (bit !== 0) {
        if (n >= r + bit) {
          n -= r + bit;
          r = (r >> 1) + bit;
        } else r >>= 1;
        bit >>= 2;
      }
      return r;
    }
    function run(): number {
      let sum = 0;
      for (let i = 1; i < 30000; i += 499) sum += root(i);
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
