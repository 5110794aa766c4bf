long score;
void award(int points) { score += points; }
int run(void) {
  for (int i = 0; i < 300; i++) award(1000 + i);
  return score & 255;
}
