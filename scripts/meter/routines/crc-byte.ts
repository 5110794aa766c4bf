import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let crc = 0;
      for (let i = 0; i < 120; i++) {
        crc ^= i;
        for (let b = 0; b < 8; b++) {
          if (crc & 128) crc = ((crc << 1) ^ 7) & 255;
          else crc = (crc << 1) & 255;
        }
      }
      return crc;
    }
    return () => m.probe("sum", run());
  },
});
