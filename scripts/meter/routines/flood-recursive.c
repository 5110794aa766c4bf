unsigned char pic[144];
int filled;
void flood(int at) { if (pic[at]) return; pic[at] = 2; filled++; flood(at + 1); flood(at - 1); flood(at + 12); flood(at - 12); }
int run(void) {
  for (int i = 0; i < 12; i++) { pic[i] = 1; pic[132 + i] = 1; pic[i * 12] = 1; pic[i * 12 + 11] = 1; }
  flood(65);
  return filled;
}
