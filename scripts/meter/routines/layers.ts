import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const back = m.ram.u8(384);
    const front = m.ram.u8(384);
    const screen = m.ram.u8(384);
    function run(): number {
      for (let i = 0; i < 384; i++) {
        back[i] = i;
        front[i] = i & 8;
      }
      for (let t = 0; t < 2; t++) for (let i = 0; i < 384; i++) screen[i] = front[i] !== 0 ? front[i] : back[i];
      return screen[20];
    }
    return () => m.probe("sum", run());
  },
});
