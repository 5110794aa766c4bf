const char line[] = "the quick brown fox jumps over the lazy dog and runs far away into the dark forest";
unsigned char counts[26];
int run(void) { for (int t = 0; t < 5; t++) for (int i = 0; i < 82; i++) { int c = line[i]; if (c >= 97 && c <= 122) counts[c - 97]++; } return counts[4]; }
