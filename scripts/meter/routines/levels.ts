import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const party = Array.from({ length: 6 }, () => ({ xp: 0, level: 0, hp: 0 }));
    function reward(who: number, xp: number): void {
      const h = party[who];
      h.xp += xp;
      while (h.xp >= 100) {
        h.xp -= 100;
        h.level++;
        h.hp += 5;
      }
    }
    function run(): number {
      for (let t = 0; t < 40; t++) for (let who = 0; who < 6; who++) reward(who, 20 + t);
      return party[2].level;
    }
    return () => m.probe("sum", run());
  },
});
