import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let t = 10; t < 30; t++) n += "#".repeat(t).length;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
