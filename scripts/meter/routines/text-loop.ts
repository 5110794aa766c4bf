import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const line = "TAKE THE BRASS LAMP AND GO NORTH";
    function run(): number {
      let n = 0;
      for (let t = 0; t < 10; t++) for (const c of line) if (c === "A") n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
