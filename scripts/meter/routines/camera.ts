import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const camera = { x: 0, y: 0, target: 0, shake: 0 };
    function follow(to: number): void {
      camera.target = to - 48;
      camera.x += (camera.target - camera.x) >> 2;
      camera.shake ^= 1;
      camera.y = camera.shake;
    }
    function run(): number {
      for (let i = 0; i < 200; i++) follow(i + i);
      return camera.x;
    }
    return () => m.probe("sum", run());
  },
});
