import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const times = m.ram.i32(150);
    function run(): number {
      let tick = 100000;
      for (let i = 0; i < 150; i++) {
        tick += 700;
        times[i] = tick * 55;
      }
      return times[99] & 1023;
    }
    return () => m.probe("sum", run());
  },
});
