import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const s = m.ram.u8(64);
    function same(from: number, to: number): number {
      while (from < to) {
        if (s[from] !== s[to]) return 0;
        from++;
        to--;
      }
      return 1;
    }
    function run(): number {
      let n = 0;
      for (let i = 0; i < 64; i++) s[i] = (i & 7) === 3 ? 1 : 0;
      for (let i = 0; i < 30; i++) for (let j = i; j < 30; j++) n += same(i, j);
      return n;
    }
    return () => m.probe("sum", run());
  },
});
