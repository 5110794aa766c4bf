import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const line = "the quick brown fox jumps over the lazy dog and runs far away into the dark forest";
    const counts = m.ram.u8(26);
    function run(): number {
      for (let t = 0; t < 5; t++)
        for (let i = 0; i < 82; i++) {
          const c = line.charCodeAt(i);
          if (c >= 97 && c <= 122) counts[c - 97]++;
        }
      return counts[4];
    }
    return () => m.probe("sum", run());
  },
});
