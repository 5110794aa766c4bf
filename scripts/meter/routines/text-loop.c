const char line[] = "TAKE THE BRASS LAMP AND GO NORTH";
int run(void) {
  int n = 0; for (int t = 0; t < 10; t++) for (int i = 0; line[i]; i++) if (line[i] == 'A') n++; return n;
}
