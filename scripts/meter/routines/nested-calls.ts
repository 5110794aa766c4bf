import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function wrap(v: number): number {
      return v & 63;
    }
    function gap(a: number, b: number): number {
      return wrap(a - b) + wrap(b - a);
    }
    function run(): number {
      let s = 0;
      for (let i = 0; i < 200; i++) s += gap(i, 40);
      return s;
    }
    return () => m.probe("sum", run());
  },
});
