import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    let gold = 0;
    function spend(price: number): number {
      if (gold < price) return 0;
      gold -= price;
      return 1;
    }
    function run(): number {
      gold = 400000;
      let n = 0;
      for (let i = 0; i < 300; i++) n += spend(1500 + i);
      return n;
    }
    return () => m.probe("sum", run());
  },
});
