unsigned char v[60];
int run(void) { for (int i = 0; i < 60; i++) v[i] = (i * 47) & 255; for (int i = 1; i < 60; i++) { int j = i; while (j > 0 && v[j - 1] > v[j]) { int t = v[j]; v[j] = v[j - 1]; v[j - 1] = t; j--; } } return v[30]; }
