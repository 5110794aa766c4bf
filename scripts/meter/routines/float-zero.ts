import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.f32(100);
    function run(): number {
      a[3] = 1.5;
      let n = 0;
      for (let i = 0; i < 100; i++) if (a[i] !== 0) n++;
      return n;
    }
    return () => m.probe("sum", run());
  },
});
