import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const palette = m.ram.u8(192);
    function run(): number {
      for (let i = 0; i < 192; i++) palette[i] = i;
      for (let t = 0; t < 6; t++) {
        const r = palette[0];
        const g = palette[1];
        const b = palette[2];
        for (let i = 0; i < 189; i++) palette[i] = palette[i + 3];
        palette[189] = r;
        palette[190] = g;
        palette[191] = b;
      }
      return palette[4];
    }
    return () => m.probe("sum", run());
  },
});
