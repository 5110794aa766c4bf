import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let last = 0;
      for (let t = 0; t < 40; t++) {
        let a = 0;
        let b = 1;
        for (let i = 0; i < 22; i++) {
          const c = a + b;
          a = b;
          b = c;
        }
        last = a;
      }
      return last;
    }
    return () => m.probe("sum", run());
  },
});
