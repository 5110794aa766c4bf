import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const lamps = m.ram.u8(49);
    function press(x: number, y: number): void {
      const at = y * 7 + x;
      lamps[at] ^= 1;
      if (x > 0) lamps[at - 1] ^= 1;
      if (x < 6) lamps[at + 1] ^= 1;
      if (y > 0) lamps[at - 7] ^= 1;
      if (y < 6) lamps[at + 7] ^= 1;
    }
    function run(): number {
      for (let t = 0; t < 3; t++) for (let y = 0; y < 7; y++) for (let x = 0; x < 7; x++) press(x, y);
      return lamps[0] + lamps[1];
    }
    return () => m.probe("sum", run());
  },
});
