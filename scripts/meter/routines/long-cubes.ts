import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let sum = 0;
      for (let n = 40; n < 70; n++) sum += n * n * n;
      return sum >> 9;
    }
    return () => m.probe("sum", run());
  },
});
