import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let frames = 0;
    function run(): number {
      frames = 100000;
      for (let i = 0; i < 500; i++) frames++;
      return frames & 255;
    }
    return () => m.probe("sum", run());
  },
});
