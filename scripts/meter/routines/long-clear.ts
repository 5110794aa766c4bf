import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const depth = m.ram.i32(200);
    function run(): number {
      for (let i = 0; i < 200; i++) depth[i] = 1000000;
      return depth[7] & 1023;
    }
    return () => m.probe("sum", run());
  },
});
