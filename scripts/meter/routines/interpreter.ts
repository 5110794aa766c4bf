import { defineProgram } from "retrocast/guest";

export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const code = Uint8Array.from([0, 9, 1, 3, 2, 1, 3, 2, 4, 0, 5, 7, 6, 1, 7, 2, 8, 0]);
    const ram = m.ram.u8(16);
    function run(): number {
      let pc = 0;
      let a = 0;
      let x = 0;
      let zero = 0;
      let carry = 0;
      let cycles = 0;
      for (let n = 0; n < 400; n++) {
        const op = code[pc];
        const arg = code[pc + 1];
        pc += 2;
        switch (op) {
          case 0:
            a = arg + n;
            a &= 255;
            zero = a === 0 ? 1 : 0;
            cycles += 2;
            break;
          case 1:
            a += arg + carry;
            carry = a >> 8;
            a &= 255;
            zero = a === 0 ? 1 : 0;
            cycles += 2;
            break;
          case 2:
            ram[(arg + x) & 15] = a;
            cycles += 4;
            break;
          case 3:
            a ^= ram[arg];
            zero = a === 0 ? 1 : 0;
            cycles += 3;
            break;
          case 4:
            x = (x + 1) & 255;
            cycles += 2;
            break;
          case 5:
            carry = a & 1;
            a >>= 1;
            cycles += 2;
            break;
          case 6:
            ram[arg] = ram[arg] + 1;
            cycles += 5;
            break;
          case 7:
            if (zero) pc = arg;
            cycles += 3;
            break;
          default:
            pc = arg;
            cycles += 3;
        }
      }
      return cycles + a;
    }
    return () => m.probe("sum", run());
  },
});
