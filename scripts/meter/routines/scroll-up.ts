import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(768);
    function run(): number {
      for (let t = 0; t < 8; t++) {
        screen.copyWithin(0, 12);
        for (let x = 0; x < 12; x++) screen[756 + x] = t + x;
      }
      return screen[700];
    }
    return () => m.probe("sum", run());
  },
});
