int score;
int run(void) { for (int i = 0; i < 500; i++) score += 7; return score; }
