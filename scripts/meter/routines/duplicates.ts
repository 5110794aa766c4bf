import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const xs = new Array<number>(80).fill(0);
    function run(): number {
      let n = 0;
      for (let i = 0; i < 80; i++) xs[i] = (i * 19) & 63;
      for (let i = 0; i < 80; i++)
        for (let j = 0; j < i; j++)
          if (xs[j] === xs[i]) {
            n++;
            break;
          }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
