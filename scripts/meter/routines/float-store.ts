import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.f32(100);
    function run(): number {
      for (let i = 0; i < 100; i++) a[i] = i * 3;
      return a[7] | 0;
    }
    return () => m.probe("sum", run());
  },
});
