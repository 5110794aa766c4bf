import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const values = new Array<number>(120).fill(0);
    function run(): number {
      let sum = 0;
      for (let i = 0; i < 120; i++) values[i] = i & 15;
      for (let t = 0; t < 5; t++) sum += values.reduce((a, b) => a + b, 0);
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
