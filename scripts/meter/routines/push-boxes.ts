import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const room = m.ram.u8(100);
    let at = 0;
    function move(step: number): number {
      const to = at + step;
      if (room[to] === 1) return 0;
      if (room[to] === 2) {
        if (room[to + step] !== 0) return 0;
        room[to + step] = 2;
        room[to] = 0;
      }
      at = to;
      return 1;
    }
    function run(): number {
      let moved = 0;
      for (let i = 0; i < 10; i++) {
        room[i] = 1;
        room[90 + i] = 1;
        room[i * 10] = 1;
        room[i * 10 + 9] = 1;
      }
      room[44] = 2;
      room[56] = 2;
      at = 43;
      for (let t = 0; t < 240; t++) {
        switch ((t >> 2) & 3) {
          case 0:
            moved += move(1);
            break;
          case 1:
            moved += move(10);
            break;
          case 2:
            moved += move(-1);
            break;
          default:
            moved += move(-10);
        }
      }
      return moved;
    }
    return () => m.probe("sum", run());
  },
});
