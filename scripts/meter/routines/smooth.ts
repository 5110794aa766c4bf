import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const h = m.ram.u8(257);
    function run(): number {
      for (let i = 0; i < 257; i++) h[i] = (i * 29) & 63;
      for (let t = 0; t < 3; t++) for (let i = 0; i < 256; i++) h[i] = (h[i] + h[i + 1]) >> 1;
      return h[100];
    }
    return () => m.probe("sum", run());
  },
});
