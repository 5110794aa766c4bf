import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let s = 0;
      let x = -7.3;
      for (let i = 1; i < 60; i++) {
        x += 0.413;
        s += Math.floor(x);
      }
      return s;
    }
    return () => m.probe("sum", run());
  },
});
