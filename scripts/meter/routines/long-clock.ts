import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let ms = 3500000;
      let sum = 0;
      for (let i = 0; i < 10; i++) {
        ms += 123457;
        const seconds = (ms / 1000) | 0;
        sum += seconds % 60;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
