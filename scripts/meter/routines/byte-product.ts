import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(400);
    function run(): number {
      for (let i = 0; i < 400; i++) a[i] = i * 109;
      return a[7];
    }
    return () => m.probe("sum", run());
  },
});
