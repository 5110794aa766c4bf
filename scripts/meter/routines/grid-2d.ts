import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const grid = Array.from({ length: 12 }, () => new Array<number>(16).fill(0));
    function run(): number {
      let sum = 0;
      for (let y = 0; y < 12; y++) for (let x = 0; x < 16; x++) grid[y][x] = (x ^ y) & 3;
      for (let y = 1; y < 11; y++)
        for (let x = 1; x < 15; x++) if (grid[y][x] === grid[y - 1][x] || grid[y][x + 1] > grid[y + 1][x]) sum++;
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
