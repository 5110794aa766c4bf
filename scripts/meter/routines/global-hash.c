long hash;
int run(void) { hash = 1000000; for (int i = 0; i < 300; i++) { hash ^= 305419896; hash -= 77777; } return hash & 255; }
