import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let state = 0;
      let timer = 0;
      let x = 0;
      for (let t = 0; t < 500; t++) {
        switch (state) {
          case 0:
            timer++;
            if (timer > 9) state = 1;
            break;
          case 1:
            x += 2;
            if (x > 60) state = 2;
            break;
          case 2:
            x -= 3;
            if (x < 0) state = 3;
            break;
          default:
            timer = 0;
            state = 0;
        }
      }
      return x + timer;
    }
    return () => m.probe("sum", run());
  },
});
