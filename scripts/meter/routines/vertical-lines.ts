import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(768);
    function vline(x: number, top: number, bottom: number): number {
      const mask = 1 << (x & 7);
      let at = top * 12 + (x >> 3);
      for (let y = top; y < bottom; y++) {
        screen[at] |= mask;
        at += 12;
      }
      return 0;
    }
    function run(): number {
      for (let x = 0; x < 96; x++) vline(x, 20 + (x & 7), 40);
      return screen[300];
    }
    return () => m.probe("sum", run());
  },
});
