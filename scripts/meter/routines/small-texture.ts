import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const texture = m.ram.u8(64);
    const column = m.ram.u8(64);
    function run(): number {
      for (let i = 0; i < 64; i++) texture[i] = i * 3;
      for (let height = 20; height < 64; height += 4) {
        const step = (4194304 / height) | 0;
        let v = 0;
        for (let y = 0; y < height; y++) {
          column[y] = texture[v >> 16];
          v += step;
        }
      }
      return column[30];
    }
    return () => m.probe("sum", run());
  },
});
