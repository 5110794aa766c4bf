import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const shown = m.ram.u8(384);
    const wanted = m.ram.u8(384);
    function run(): number {
      let writes = 0;
      for (let t = 0; t < 3; t++) {
        for (let i = 0; i < 384; i++) wanted[i] = (i + t) >> 4;
        for (let i = 0; i < 384; i++)
          if (shown[i] !== wanted[i]) {
            shown[i] = wanted[i];
            writes++;
          }
      }
      return writes;
    }
    return () => m.probe("sum", run());
  },
});
