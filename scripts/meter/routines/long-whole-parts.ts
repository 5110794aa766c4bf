import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const cells = m.ram.i32(120);
    function run(): number {
      let v = 70000;
      for (let i = 0; i < 120; i++) {
        v += 977 + i;
        cells[i] = v >> 16;
      }
      return cells[100];
    }
    return () => m.probe("sum", run());
  },
});
