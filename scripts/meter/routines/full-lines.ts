import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const well = m.ram.u8(200);
    function run(): number {
      for (let i = 0; i < 200; i++) well[i] = i % 30 === 7 ? 0 : 1;
      let cleared = 0;
      for (let y = 0; y < 20; y++) {
        let full = 1;
        for (let x = 0; x < 10; x++) if (well[y * 10 + x] === 0) full = 0;
        if (full) {
          cleared++;
          for (let i = y * 10 + 9; i >= 10; i--) well[i] = well[i - 10];
        }
      }
      return cleared;
    }
    return () => m.probe("sum", run());
  },
});
