import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const line = "pack my box with five dozen liquor jugs and send it by the next train";
    function run(): number {
      let longest = 0;
      for (let t = 0; t < 8; t++) {
        let length = 0;
        for (let i = 0; i < 69; i++) {
          if (line.charCodeAt(i) === 32) length = 0;
          else length++;
          if (length > longest) longest = length;
        }
      }
      return longest;
    }
    return () => m.probe("sum", run());
  },
});
