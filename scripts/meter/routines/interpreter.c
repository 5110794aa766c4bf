const unsigned char code[] = {0,9, 1,3, 2,1, 3,2, 4,0, 5,7, 6,1, 7,2, 8,0};
unsigned char ram[16];
int run(void) { int pc = 0; int a = 0; int x = 0; int zero = 0; int carry = 0; int cycles = 0;
  for (int n = 0; n < 400; n++) { int op = code[pc]; int arg = code[pc + 1]; pc += 2;
    switch (op) { case 0: a = arg + n; a &= 255; zero = a == 0 ? 1 : 0; cycles += 2; break; case 1: a += arg + carry; carry = a >> 8; a &= 255; zero = a == 0 ? 1 : 0; cycles += 2; break; case 2: ram[(arg + x) & 15] = a; cycles += 4; break; case 3: a ^= ram[arg]; zero = a == 0 ? 1 : 0; cycles += 3; break; case 4: x = (x + 1) & 255; cycles += 2; break; case 5: carry = a & 1; a >>= 1; cycles += 2; break; case 6: ram[arg] = ram[arg] + 1; cycles += 5; break; case 7: if (zero) pc = arg; cycles += 3; break; default: pc = arg; cycles += 3; } }
  return cycles + a; }
