import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(200);

    function run(): number {
      let s = 0;
      for (let i = 0; i < 200; i++) a[i] = i;
      for (let i = 0; i < 200; i++) s += a[i] % 8;
      return s;
    }
    return () => m.probe("sum", run());
  },
});
