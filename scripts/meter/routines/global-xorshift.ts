import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let s = 0;
    function next(): number {
      s ^= (s << 7) & 16777215;
      s ^= s >> 9;
      return s & 255;
    }
    function run(): number {
      s = 1234567;
      let t = 0;
      for (let i = 0; i < 100; i++) t += next();
      return t;
    }
    return () => m.probe("sum", run());
  },
});
