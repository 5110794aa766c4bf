import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const board = m.ram.u8(256);
    const body = m.ram.u8(64);
    function run(): number {
      let head = 0;
      let tail = 0;
      let at = 136;
      let way = 1;
      let food = 140;
      let length = 1;
      let crashes = 0;
      let seed = 3;
      for (let t = 0; t < 300; t++) {
        if ((t & 7) === 0) {
          seed = (seed * 5 + 1) & 63;
          way = seed & 16 ? (seed & 32 ? 1 : -1) : seed & 32 ? 16 : -16;
        }
        at = (at + way) & 255;
        if (board[at]) crashes++;
        board[at] = 1;
        head = (head + 1) & 63;
        body[head] = at;
        if (at === food && length < 60) {
          length++;
          food = (food + 37) & 255;
        } else {
          tail = (tail + 1) & 63;
          board[body[tail]] = 0;
        }
      }
      return crashes + length;
    }
    return () => m.probe("sum", run());
  },
});
