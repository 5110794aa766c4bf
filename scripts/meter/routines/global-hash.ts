import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let hash = 0;
    function run(): number {
      hash = 1000000;
      for (let i = 0; i < 300; i++) {
        hash ^= 305419896;
        hash -= 77777;
      }
      return hash & 255;
    }
    return () => m.probe("sum", run());
  },
});
