import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const rom = m.ram.u8(700);
    function run(): number {
      let sum = 0;
      for (let i = 0; i < 700; i++) rom[i] = i ^ 85;
      for (let i = 0; i < 700; i++) sum = ((sum << 1) + rom[i]) & 16383;
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
