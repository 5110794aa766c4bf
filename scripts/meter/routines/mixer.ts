import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const left = new Int8Array(256);
    const right = new Int8Array(256);
    const out = m.ram.u8(256);
    function run(): number {
      for (let i = 0; i < 256; i++) {
        left[i] = (i & 127) - 64;
        right[i] = 100 - (i >> 1);
      }
      for (let i = 0; i < 256; i++) {
        const v = (left[i] * 3 + right[i] * 5) >> 2;
        out[i] = Math.max(0, Math.min(255, v + 128));
      }
      return out[77];
    }
    return () => m.probe("sum", run());
  },
});
