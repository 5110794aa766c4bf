import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let level = 0;
      let goal = 9;
      let wait = 0;
      let trips = 0;
      for (let t = 0; t < 900; t++) {
        if (wait > 0) wait--;
        else if (level < goal) level++;
        else if (level > goal) level--;
        else {
          goal = (goal + 7) & 15;
          wait = 3;
          trips++;
        }
      }
      return trips;
    }
    return () => m.probe("sum", run());
  },
});
