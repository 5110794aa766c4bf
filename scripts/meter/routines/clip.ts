import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let area = 0;
      for (let i = 0; i < 200; i++) {
        const left = Math.max(i - 20, 0);
        const right = Math.min(i + 20, 160);
        if (right > left) area += right - left;
      }
      return area;
    }
    return () => m.probe("sum", run());
  },
});
