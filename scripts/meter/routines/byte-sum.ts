import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const data = m.ram.u8(900);
    function run(): number {
      let sum = 0;
      for (let i = 0; i < 900; i++) data[i] = i & 15;
      for (let i = 0; i < 900; i++) sum += data[i];
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
