import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let crc = 65535;
      for (let i = 0; i < 60; i++) {
        crc ^= i;
        for (let b = 0; b < 8; b++) crc = crc & 1 ? (crc >> 1) ^ 40961 : crc >> 1;
      }
      return crc & 255;
    }
    return () => m.probe("sum", run());
  },
});
