import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const seen: boolean[] = new Array(500).fill(false);
    function run(): number {
      for (let t = 0; t < 4; t++) seen.fill(true);
      return seen[3] ? 1 : 0;
    }
    return () => m.probe("sum", run());
  },
});
