import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let s = 0;
      let p = 70000;
      for (let i = 0; i < 100; i++) {
        for (let j = 0; j < 2; j++) p += 3;
        s ^= p * 1000;
      }
      return s & 1023;
    }
    return () => m.probe("sum", run());
  },
});
