unsigned char image[576];
unsigned char edges[576];
int run(void) { for (int i = 0; i < 576; i++) image[i] = (i * 3) & 31; for (int i = 24; i < 551; i++) { int g = image[i + 1] - image[i - 1]; if (g < 0) g = -g; edges[i] = g > 10 ? 1 : 0; } return edges[100]; }
