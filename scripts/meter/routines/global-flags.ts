import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let flags = 0;
    let timer = 0;
    function run(): number {
      for (let i = 0; i < 400; i++) {
        flags |= i & 5;
        flags &= 2045;
        timer -= 3;
      }
      return flags + timer;
    }
    return () => m.probe("sum", run());
  },
});
