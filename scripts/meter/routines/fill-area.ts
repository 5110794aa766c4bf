import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const cells = m.ram.u8(256);
    function fill(at: number): void {
      if (cells[at] !== 0) return;
      cells[at] = 2;
      fill(at + 1);
      fill(at - 1);
      fill(at + 16);
      fill(at - 16);
    }
    function run(): number {
      for (let i = 0; i < 16; i++) {
        cells[i] = 1;
        cells[240 + i] = 1;
        cells[i * 16] = 1;
        cells[i * 16 + 15] = 1;
      }
      fill(119);
      return cells[17];
    }
    return () => m.probe("sum", run());
  },
});
