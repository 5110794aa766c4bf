import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const out = m.ram.i16(40);
    function run(): number {
      for (let i = 0; i < 40; i++) out[i] = Math.round(i * 1.5 + 3);
      return out[20];
    }
    return () => m.probe("sum", run());
  },
});
