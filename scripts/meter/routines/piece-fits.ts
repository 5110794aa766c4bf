import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const well = m.ram.u8(200);
    const piece = Uint8Array.from([0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    function fits(px: number, py: number): number {
      for (let y = 0; y < 4; y++)
        for (let x = 0; x < 4; x++)
          if (piece[y * 4 + x] && (px + x >= 10 || py + y >= 20 || well[(py + y) * 10 + px + x])) return 0;
      return 1;
    }
    function run(): number {
      let sum = 0;
      for (let i = 150; i < 200; i++) well[i] = i & 1;
      for (let x = 0; x < 6; x++) {
        let y = 0;
        while (fits(x, y + 1)) y++;
        sum += y;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
