import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let i = 0; i < 30; i++) n += (5000 + i * 77).toString(16).length;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
