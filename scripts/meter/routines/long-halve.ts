import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let steps = 0;
      for (let n = 100000; n < 9000000; n += 700001) for (let v = n; v > 1; v >>= 1) steps++;
      return steps;
    }
    return () => m.probe("sum", run());
  },
});
