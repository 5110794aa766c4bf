import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const keys = m.ram.i16(150);

    function run(): number {
      let s = 1;
      for (let i = 0; i < 150; i++) {
        s = (s * 29 + 7) & 1023;
        keys[i] = s;
      }
      keys.sort();
      return keys[70];
    }
    return () => m.probe("sum", run());
  },
});
