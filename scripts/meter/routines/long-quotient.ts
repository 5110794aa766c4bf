import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let x = 1000000;
      let n = 0;
      for (let i = 0; i < 100; i++) {
        x += 77777;
        n += (x / 65536) | 0;
      }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
