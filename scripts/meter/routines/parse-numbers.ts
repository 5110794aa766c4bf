import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const digits = "1234 567 89 20000 4321 7 650";
    function run(): number {
      let sum = 0;
      for (let t = 0; t < 12; t++) {
        let n = 0;
        for (let i = 0; i < 28; i++) {
          const c = digits.charCodeAt(i);
          if (c === 32) {
            sum ^= n;
            n = 0;
          } else n = n * 10 + c - 48;
        }
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
