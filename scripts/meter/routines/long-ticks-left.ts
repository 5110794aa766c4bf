import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let left = 5000000;
      let frames = 0;
      while (left > 0) {
        left -= 16667;
        frames++;
      }
      return frames;
    }
    return () => m.probe("sum", run());
  },
});
