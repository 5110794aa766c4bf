import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const a = Array.from({ length: 30 }, () => ({ id: 0, hp: 0 }));
    function run(): number {
      for (let i = 0; i < 30; i++) {
        a[i].id = i;
        a[i].hp = i * 2;
      }
      let n = 0;
      for (let t = 0; t < 30; t++) {
        const found = a.find((e) => e.id === (t & 7));
        if (found) n += found.hp;
      }
      return n;
    }
    return () => m.probe("sum", run());
  },
});
