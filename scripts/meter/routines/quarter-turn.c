#include <string.h>
unsigned char piece[256];
unsigned char turned[256];
int run(void) { for (int i = 0; i < 256; i++) piece[i] = i; for (int t = 0; t < 3; t++) { for (int y = 0; y < 16; y++) for (int x = 0; x < 16; x++) turned[x * 16 + 15 - y] = piece[y * 16 + x]; memcpy(piece, turned, sizeof turned); } return piece[18]; }
