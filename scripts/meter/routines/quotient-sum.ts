import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(100);
    function run(): number {
      for (let i = 0; i < 100; i++) a[i] = 48 + (i * 80) / (i + 20);
      return a[7];
    }
    return () => m.probe("sum", run());
  },
});
