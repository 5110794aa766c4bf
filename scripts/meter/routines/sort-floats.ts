import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.f32(30);
    function run(): number {
      for (let i = 0; i < 30; i++) a[i] = ((i * 37) & 63) + 0.5;
      a.sort();
      return a[9] | 0;
    }
    return () => m.probe("sum", run());
  },
});
