import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let ticks = 90000;
      let frames = 0;
      for (let i = 0; i < 450; i++) {
        ticks += 17045;
        while (ticks >= 65536) {
          ticks -= 65536;
          frames++;
        }
      }
      return frames;
    }
    return () => m.probe("sum", run());
  },
});
