import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const w = m.ram.u8(10);
    function count(i: number, left: number): number {
      if (left === 0) return 1;
      if (i === 10 || left < 0) return 0;
      return count(i + 1, left - w[i]) + count(i + 1, left);
    }
    function run(): number {
      for (let i = 0; i < 10; i++) w[i] = i + 2;
      return count(0, 25);
    }
    return () => m.probe("sum", run());
  },
});
