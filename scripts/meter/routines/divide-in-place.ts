import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(100);
    function run(): number {
      for (let i = 0; i < 100; i++) {
        a[i] = i * 50;
        a[i] /= 3;
      }
      return a[50];
    }
    return () => m.probe("sum", run());
  },
});
