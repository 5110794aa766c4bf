import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const packed = m.ram.u8(80);
    const screen = m.ram.u8(768);
    function run(): number {
      for (let i = 0; i < 40; i++) {
        packed[i * 2] = 3 + ((i * 7) & 15);
        packed[i * 2 + 1] = i;
      }
      let to = 0;
      let from = 0;
      while (from < 80) {
        let count = packed[from++];
        const value = packed[from++];
        while (count > 0) {
          screen[to++] = value;
          count--;
        }
      }
      return to + screen[200];
    }
    return () => m.probe("sum", run());
  },
});
