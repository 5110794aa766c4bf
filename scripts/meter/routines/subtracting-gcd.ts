import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function gcd(a: number, b: number): number {
      while (a !== b) {
        if (a > b) a -= b;
        else b -= a;
      }
      return a;
    }
    function run(): number {
      let sum = 0;
      for (let i = 1; i < 80; i++) sum += gcd(i, 60);
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
