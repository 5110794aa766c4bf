import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let i = 1; i < 100; i++) n += (3000 / i) >> 2;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
