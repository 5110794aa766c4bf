import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let beeps = 0;
      let frames = 0;
      let seconds = 20;
      while (seconds > 0) {
        frames++;
        if (frames === 60) {
          frames = 0;
          seconds--;
          if (seconds < 5) beeps++;
        }
      }
      return beeps;
    }
    return () => m.probe("sum", run());
  },
});
