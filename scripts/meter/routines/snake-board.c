unsigned char board[256];
unsigned char body[64];
int run(void) { int head = 0; int tail = 0; int at = 136; int way = 1; int food = 140; int length = 1; int crashes = 0; int seed = 3;
  for (int t = 0; t < 300; t++) { if ((t & 7) == 0) { seed = (seed * 5 + 1) & 63; way = seed & 16 ? (seed & 32 ? 1 : -1) : seed & 32 ? 16 : -16; }
    at = (at + way) & 255; if (board[at]) crashes++; board[at] = 1; head = (head + 1) & 63; body[head] = at;
    if (at == food && length < 60) { length++; food = (food + 37) & 255; } else { tail = (tail + 1) & 63; board[body[tail]] = 0; } }
  return crashes + length; }
