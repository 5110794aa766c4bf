int flags;
int timer;
int run(void) { for (int i = 0; i < 400; i++) { flags |= i & 5; flags &= 2045; timer -= 3; } return flags + timer; }
