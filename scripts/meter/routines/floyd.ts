import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const far = m.ram.u8(64);
    function run(): number {
      for (let i = 0; i < 64; i++) far[i] = 1 + ((i * 7) & 15);
      for (let k = 0; k < 8; k++)
        for (let i = 0; i < 8; i++)
          for (let j = 0; j < 8; j++) {
            const d = far[i * 8 + k] + far[k * 8 + j];
            if (d < far[i * 8 + j]) far[i * 8 + j] = d;
          }
      return far[21];
    }
    return () => m.probe("sum", run());
  },
});
