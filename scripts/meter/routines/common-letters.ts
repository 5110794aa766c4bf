import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = m.ram.u8(20);
    const b = m.ram.u8(20);
    const t = m.ram.u8(441);
    function run(): number {
      for (let i = 0; i < 20; i++) {
        a[i] = (i * 3) & 7;
        b[i] = (i * 5) & 7;
      }
      for (let i = 1; i < 21; i++)
        for (let j = 1; j < 21; j++) {
          const at = i * 21 + j;
          if (a[i - 1] === b[j - 1]) t[at] = t[at - 22] + 1;
          // biome-ignore lint/complexity/useMathMinMax: as in the C
          else t[at] = t[at - 1] > t[at - 21] ? t[at - 1] : t[at - 21];
        }
      return t[440];
    }
    return () => m.probe("sum", run());
  },
});
