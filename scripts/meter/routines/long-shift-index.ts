import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const large = m.ram.u8(768);
    function run(): number {
      large[9] = 2;
      let v = 0;
      let sum = 0;
      for (let i = 0; i < 200; i++) {
        sum += large[(v >> 16) & 63];
        v += 17000;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
