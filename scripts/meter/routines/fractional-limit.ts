import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let i = 0; i < 100; i++) if (i > 40.5) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
