import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const screen = m.ram.u8(1024);
    function dot(x: number, y: number): void {
      screen[(y << 5) + x] = 1;
    }
    function cross(x: number, y: number): void {
      dot(x - 1, y);
      dot(x + 1, y);
      dot(x, y - 1);
      dot(x, y + 1);
    }
    function run(): number {
      for (let i = 1; i < 30; i++) for (let j = 1; j < 5; j++) cross(i, j * 5);
      return screen[165];
    }
    return () => m.probe("sum", run());
  },
});
