import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(400);
    const b = m.ram.u8(4);
    function run(): number {
      b[1] = 5;
      for (let i = 0; i < 400; i += 4) a.set(b, i);
      return a[9];
    }
    return () => m.probe("sum", run());
  },
});
