import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const grid = m.ram.i16(144);
    function run(): number {
      let best = 0;
      for (let i = 0; i < 144; i++) grid[i] = (i * 29) & 63;
      for (let x = 0; x < 12; x++) {
        let sum = 0;
        for (let y = 0; y < 12; y++) sum += grid[y * 12 + x];
        if (sum > best) best = sum;
      }
      return best;
    }
    return () => m.probe("sum", run());
  },
});
