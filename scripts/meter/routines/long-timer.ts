import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let now = 500000;
      let due = 500100;
      let fired = 0;
      for (let i = 0; i < 500; i++) {
        now += 29;
        if (now >= due) {
          due += 100;
          fired++;
        }
      }
      return fired;
    }
    return () => m.probe("sum", run());
  },
});
