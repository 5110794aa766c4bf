import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let x = 0;
      let height = 0;
      let speed = 30;
      let hops = 0;
      while (x < 900) {
        x++;
        height += speed;
        speed -= 2;
        if (height <= 0) {
          height = 0;
          speed = 20 + (x & 15);
          hops++;
        }
      }
      return hops;
    }
    return () => m.probe("sum", run());
  },
});
