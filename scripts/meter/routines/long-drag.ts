import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let p = 100000;
      let v = 900000;
      for (let i = 0; i < 150; i++) {
        v -= v >> 8;
        p += v >> 8;
      }
      return p & 1023;
    }
    return () => m.probe("sum", run());
  },
});
