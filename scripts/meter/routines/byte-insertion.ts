import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const v = m.ram.u8(60);
    function run(): number {
      for (let i = 0; i < 60; i++) v[i] = (i * 47) & 255;
      for (let i = 1; i < 60; i++) {
        let j = i;
        while (j > 0 && v[j - 1] > v[j]) {
          const t = v[j];
          v[j] = v[j - 1];
          v[j - 1] = t;
          j--;
        }
      }
      return v[30];
    }
    return () => m.probe("sum", run());
  },
});
