import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const units = Array.from({ length: 40 }, () => ({ wait: 0, shots: 0 }));
    function run(): number {
      for (let t = 0; t < 20; t++)
        for (let i = 0; i < 40; i++) {
          const u = units[i];
          if (u.wait > 0) u.wait--;
          else {
            u.wait = i & 7;
            u.shots++;
          }
        }
      return units[5].shots;
    }
    return () => m.probe("sum", run());
  },
});
