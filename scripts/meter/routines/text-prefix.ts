import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const lines = ["TAKE THE BRASS LAMP", "GO NORTH"];
    function run(): number {
      let n = 0;
      for (let i = 0; i < 50; i++) if (lines[i & 1].startsWith("TAKE THE")) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
