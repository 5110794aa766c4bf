unsigned char room[100];
int at;
int move(int step) { int to = at + step; if (room[to] == 1) return 0; if (room[to] == 2) { if (room[to + step] != 0) return 0; room[to + step] = 2; room[to] = 0; } at = to; return 1; }
int run(void) { int moved = 0; for (int i = 0; i < 10; i++) { room[i] = 1; room[90 + i] = 1; room[i * 10] = 1; room[i * 10 + 9] = 1; } room[44] = 2; room[56] = 2; at = 43; for (int t = 0; t < 240; t++) { switch ((t >> 2) & 3) { case 0: moved += move(1); break; case 1: moved += move(10); break; case 2: moved += move(-1); break; default: moved += move(-10); } } return moved; }
