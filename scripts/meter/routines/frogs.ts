import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const lanes = m.ram.u8(160);
    function run(): number {
      let safe = 0;
      for (let i = 0; i < 160; i++) lanes[i] = (i & 6) === 0 ? 1 : 0;
      for (let t = 0; t < 40; t++)
        for (let lane = 0; lane < 5; lane++) {
          const x = (t * (lane + 1) + 7) & 31;
          if (lanes[lane * 32 + x] === 0) safe++;
        }
      return safe;
    }
    return () => m.probe("sum", run());
  },
});
