import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let sum = 0.5;
      for (let i = 1; i < 12; i++) sum += Math.exp(i * -0.21) * 30.5 + Math.log(i + 1.5);
      return Math.trunc(sum);
    }
    return () => m.probe("sum", run());
  },
});
