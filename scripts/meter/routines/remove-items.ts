import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a: number[] = new Array(100).fill(0);
    function run(): number {
      for (let i = 0; i < 100; i++) a[i] = i;
      for (let i = 95; i > 70; i--) a.splice(i, 1);
      return a[72];
    }
    return () => m.probe("sum", run());
  },
});
