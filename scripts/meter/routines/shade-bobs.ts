import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(1024);
    function run(): number {
      let x = 3;
      let y = 9;
      for (let t = 0; t < 20; t++) {
        x = (x + 5) % 26;
        y = (y + 3) % 26;
        for (let j = 0; j < 6; j++) for (let i = 0; i < 6; i++) screen[(y + j) * 32 + x + i] += 2;
      }
      return screen[400] + screen[401];
    }
    return () => m.probe("sum", run());
  },
});
