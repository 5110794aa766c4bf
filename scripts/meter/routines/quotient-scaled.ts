import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let n = 0;
      for (let i = 0; i < 60; i++) n += Math.trunc((i / 61) * 200);
      return n;
    }
    return () => m.probe("sum", run());
  },
});
