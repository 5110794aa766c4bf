import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function ack(a: number, b: number): number {
      if (a === 0) return b + 1;
      if (b === 0) return ack(a - 1, 1);
      return ack(a - 1, ack(a, b - 1));
    }
    function run(): number {
      return ack(2, 18);
    }
    return () => m.probe("sum", run());
  },
});
