unsigned char back[384];
unsigned char front[384];
unsigned char screen[384];
int run(void) { for (int i = 0; i < 384; i++) { back[i] = i; front[i] = i & 8; } for (int t = 0; t < 2; t++) for (int i = 0; i < 384; i++) screen[i] = front[i] != 0 ? front[i] : back[i]; return screen[20]; }
