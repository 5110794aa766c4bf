import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const ramp = m.ram.u8(16);
    function run(): number {
      for (let i = 1; i < 16; i++) ramp[i] = Math.floor((i / 16.5) ** 2.2 * 255);
      return ramp[9];
    }
    return () => m.probe("sum", run());
  },
});
