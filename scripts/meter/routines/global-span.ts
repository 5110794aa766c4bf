import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let low = 0;
    let high = 0;
    function note(from: number, to: number): void {
      low = from;
      high = to;
    }
    function run(): number {
      let at = 100000;
      for (let i = 0; i < 200; i++) {
        note(at, at + 70000);
        at += 90001;
      }
      return (low + high) & 1023;
    }
    return () => m.probe("sum", run());
  },
});
