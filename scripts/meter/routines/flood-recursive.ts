import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const pic = m.ram.u8(144);
    let filled = 0;
    function flood(at: number): void {
      if (pic[at]) return;
      pic[at] = 2;
      filled++;
      flood(at + 1);
      flood(at - 1);
      flood(at + 12);
      flood(at - 12);
    }
    function run(): number {
      for (let i = 0; i < 12; i++) {
        pic[i] = 1;
        pic[132 + i] = 1;
        pic[i * 12] = 1;
        pic[i * 12 + 11] = 1;
      }
      flood(65);
      return filled;
    }
    return () => m.probe("sum", run());
  },
});
