const char line[] = "pack my box with five dozen liquor jugs and send it by the next train";
int run(void) { int longest = 0; for (int t = 0; t < 8; t++) { int length = 0; for (int i = 0; i < 69; i++) { if (line[i] == 32) length = 0; else length++; if (length > longest) longest = length; } } return longest; }
