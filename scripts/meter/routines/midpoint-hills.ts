import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const ground = m.ram.i16(129);
    function run(): number {
      let seed = 11;
      ground[0] = 300;
      ground[128] = 400;
      for (let step = 64; step > 0; step >>= 1)
        for (let x = step; x < 128; x += step * 2) {
          seed = (seed * 29 + 3) & 255;
          ground[x] = ((ground[x - step] + ground[x + step]) >> 1) + (((seed - 128) * step) >> 6);
        }
      return ground[37];
    }
    return () => m.probe("sum", run());
  },
});
