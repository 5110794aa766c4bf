import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const s = "the quick brown fox jumps over";
    function run(): number {
      let n = 0;
      for (let t = 0; t < 8; t++) n += s.toUpperCase().charCodeAt(t);
      return n;
    }
    return () => m.probe("sum", run());
  },
});
