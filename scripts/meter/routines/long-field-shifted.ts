import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const o = { t: 0 };
    function run(): number {
      let v = 5000000;
      o.t = 100000;
      for (let i = 0; i < 100; i++) {
        v += 70000;
        o.t = o.t + (v >> 16);
      }
      return o.t & 1023;
    }
    return () => m.probe("sum", run());
  },
});
