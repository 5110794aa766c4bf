import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const marks = m.ram.u8(256);
    function mark(from: number, to: number): void {
      if (to - from < 2) return;
      const mid = (from + to) >> 1;
      marks[mid] = to - from;
      mark(from, mid);
      mark(mid, to);
    }
    function run(): number {
      mark(0, 255);
      return marks[63];
    }
    return () => m.probe("sum", run());
  },
});
