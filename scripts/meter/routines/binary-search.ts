import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const keys = m.ram.i16(200);
    function find(key: number): number {
      let lo = 0;
      let hi = 199;
      while (lo <= hi) {
        const mid = (lo + hi) >> 1;
        if (keys[mid] === key) return mid;
        if (keys[mid] < key) lo = mid + 1;
        else hi = mid - 1;
      }
      return -1;
    }
    function run(): number {
      let n = 0;
      for (let i = 0; i < 200; i++) keys[i] = i * 3;
      for (let k = 0; k < 80; k++) if (find(k * 7) >= 0) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
