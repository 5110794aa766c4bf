import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let x = 0;
    let v = 0;
    function step(): void {
      v += 3000;
      x += v;
    }
    function run(): number {
      v = 70000;
      for (let i = 0; i < 200; i++) step();
      return x & 255;
    }
    return () => m.probe("sum", run());
  },
});
