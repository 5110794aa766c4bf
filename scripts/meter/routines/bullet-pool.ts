import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const shots = Array.from({ length: 20 }, () => ({ x: 0, y: 0, live: 0 }));
    function fire(x: number): number {
      for (let i = 0; i < 20; i++)
        if (!shots[i].live) {
          shots[i].live = 1;
          shots[i].x = x;
          shots[i].y = 60;
          return 1;
        }
      return 0;
    }
    function run(): number {
      let fired = 0;
      for (let t = 0; t < 30; t++) {
        fired += fire(t);
        for (let i = 0; i < 20; i++) {
          const s = shots[i];
          if (s.live) {
            s.y -= 4;
            if (s.y < 0) s.live = 0;
          }
        }
      }
      return fired;
    }
    return () => m.probe("sum", run());
  },
});
