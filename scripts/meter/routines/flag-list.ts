import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const seen: boolean[] = new Array(300).fill(false);
    function run(): number {
      let n = 0;
      for (let i = 0; i < 300; i += 3) seen[i] = true;
      for (let i = 0; i < 300; i++) if (!seen[i]) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
