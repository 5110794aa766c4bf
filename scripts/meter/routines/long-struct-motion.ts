import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const things = Array.from({ length: 8 }, () => ({ x: 0, v: 0 }));
    function run(): number {
      for (let t = 0; t < 20; t++)
        for (let i = 0; i < 8; i++) {
          const o = things[i];
          o.v += 40000;
          o.x += o.v;
        }
      return things[2].x & 255;
    }
    return () => m.probe("sum", run());
  },
});
