unsigned char far[64];
int run(void) { for (int i = 0; i < 64; i++) far[i] = 1 + ((i * 7) & 15); for (int k = 0; k < 8; k++) for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) { int d = far[i * 8 + k] + far[k * 8 + j]; if (d < far[i * 8 + j]) far[i * 8 + j] = d; } return far[21]; }
