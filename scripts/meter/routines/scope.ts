import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(768);
    const wave = new Int8Array(96);
    function run(): number {
      for (let x = 0; x < 96; x++) wave[x] = ((x * 5) & 31) - 16;
      for (let x = 0; x < 95; x++) {
        let a = 32 + wave[x];
        let b = 32 + wave[x + 1];
        if (a > b) {
          const t = a;
          a = b;
          b = t;
        }
        for (let y = a; y <= b; y++) screen[y * 12 + (x >> 3)] |= 16;
      }
      return screen[390];
    }
    return () => m.probe("sum", run());
  },
});
