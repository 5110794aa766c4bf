import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const stack = m.ram.u8(100);
    function run(): number {
      let top = 0;
      let most = 0;
      for (let i = 0; i < 700; i++) {
        if ((i & 3) !== 3 && top < 100) stack[top++] = i;
        else if (top > 0) top--;
        if (top > most) most = top;
      }
      return most;
    }
    return () => m.probe("sum", run());
  },
});
