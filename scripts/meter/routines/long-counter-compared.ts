import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let over = 0;
      for (let price = 70000; price < 90000; price += 125) if (price * 12 > 1000000) over++;
      return over;
    }
    return () => m.probe("sum", run());
  },
});
