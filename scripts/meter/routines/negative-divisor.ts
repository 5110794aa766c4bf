import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.i16(200);
    function run(): number {
      for (let i = 0; i < 200; i++) a[i] = i / -4;
      return a[7];
    }
    return () => m.probe("sum", run());
  },
});
