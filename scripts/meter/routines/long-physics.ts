import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const px = new Int32Array(16);
    const vx = new Int32Array(16);
    function run(): number {
      for (let i = 0; i < 16; i++) {
        px[i] = i << 16;
        vx[i] = 30000 + i * 100;
      }
      for (let t = 0; t < 12; t++)
        for (let i = 0; i < 16; i++) {
          vx[i] -= vx[i] >> 4;
          px[i] += vx[i];
          if (px[i] > 1200000) px[i] -= 1200000;
        }
      return px[7] >> 16;
    }
    return () => m.probe("sum", run());
  },
});
