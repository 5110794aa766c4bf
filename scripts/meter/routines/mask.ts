import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const flags = m.ram.u8(256);
    function run(): number {
      let n = 0;
      for (let i = 0; i < 256; i++) flags[i] = i;
      for (let t = 0; t < 4; t++)
        for (let i = 0; i < 256; i++)
          if ((flags[i] & 12) === 4) {
            flags[i] |= 64;
            n++;
          }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
