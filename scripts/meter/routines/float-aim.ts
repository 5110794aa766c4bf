import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let sum = 0.5;
      for (let i = 1; i < 12; i++) {
        const dx = i * 3.5;
        const dy = 20.25 - i;
        sum += Math.atan2(dy, dx) + Math.sqrt(dx * dx + dy * dy);
      }
      return Math.trunc(sum);
    }
    return () => m.probe("sum", run());
  },
});
