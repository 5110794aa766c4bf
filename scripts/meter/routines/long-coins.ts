import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let money = 987654;
      let notes = 0;
      while (money >= 5000) {
        money -= 5000;
        notes++;
      }
      while (money >= 20) {
        money -= 20;
        notes++;
      }
      return notes;
    }
    return () => m.probe("sum", run());
  },
});
