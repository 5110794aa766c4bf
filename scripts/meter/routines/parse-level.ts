import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const level = "####..##..@..$$..##....##..$.#..####....#..#..$...####..##....##";
    const tiles = m.ram.u8(64);
    function run(): number {
      let boxes = 0;
      for (let t = 0; t < 6; t++)
        for (let i = 0; i < 64; i++) {
          const c = level.charCodeAt(i);
          if (c === 35) tiles[i] = 1;
          else if (c === 36) {
            tiles[i] = 2;
            boxes++;
          } else tiles[i] = 0;
        }
      return boxes;
    }
    return () => m.probe("sum", run());
  },
});
