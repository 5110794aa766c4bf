import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const stack: number[] = [];
    function run(): number {
      let sum = 0;
      for (let t = 0; t < 10; t++) {
        for (let i = 0; i < 30; i++) stack.push(i + t);
        while (stack.length > 0) sum += stack.pop() as number;
      }
      return sum;
    }
    return () => m.probe("sum", run());
  },
});
