unsigned char pixels[768];
unsigned char bytes[96];
int run(void) { for (int i = 0; i < 768; i++) pixels[i] = (i >> 1) & 1; for (int i = 0; i < 96; i++) { int v = 0; for (int b = 0; b < 8; b++) v = v + v + pixels[i * 8 + b]; bytes[i] = v; } return bytes[9]; }
