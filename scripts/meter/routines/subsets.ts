import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const weights = Uint8Array.from([3, 5, 7, 11, 13, 17, 19]);
    function count(at: number, left: number): number {
      if (left === 0) return 1;
      if (at === 7 || left < 0) return 0;
      return count(at + 1, left) + count(at + 1, left - weights[at]);
    }
    function run(): number {
      return count(0, 40) + count(0, 36);
    }
    return () => m.probe("sum", run());
  },
});
