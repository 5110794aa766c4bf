import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const image = m.ram.u8(576);
    const edges = m.ram.u8(576);
    function run(): number {
      for (let i = 0; i < 576; i++) image[i] = (i * 3) & 31;
      for (let i = 24; i < 551; i++) {
        let g = image[i + 1] - image[i - 1];
        if (g < 0) g = -g;
        edges[i] = g > 10 ? 1 : 0;
      }
      return edges[100];
    }
    return () => m.probe("sum", run());
  },
});
