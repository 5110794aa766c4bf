import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(2048);
    function span(y: number, x0: number, x1: number, c: number): void {
      for (let at = y * 64 + x0; x0 <= x1; x0++) screen[at++] = c;
    }
    function run(): number {
      for (let y = 0; y < 32; y++) span(y, 31 - y, 32 + y, y);
      return screen[1000];
    }
    return () => m.probe("sum", run());
  },
});
