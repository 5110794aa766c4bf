import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let s = 0;
      for (let i = 70000; i < 70100; i++) s ^= i * 4;
      return s & 1023;
    }
    return () => m.probe("sum", run());
  },
});
