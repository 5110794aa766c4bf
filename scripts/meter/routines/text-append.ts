import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    function run(): number {
      let line = "";
      for (let i = 0; i < 200; i++) line += String.fromCharCode(65 + (i & 15));
      return line.length;
    }
    return () => m.probe("sum", run());
  },
});
