import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const cells = m.ram.u8(66);
    const next = m.ram.u8(66);
    function run(): number {
      cells[33] = 1;
      let lit = 0;
      for (let t = 0; t < 12; t++) {
        for (let i = 1; i < 65; i++) next[i] = cells[i - 1] ^ (cells[i] | cells[i + 1]);
        for (let i = 1; i < 65; i++) {
          cells[i] = next[i];
          lit += next[i];
        }
      }
      return lit;
    }
    return () => m.probe("sum", run());
  },
});
