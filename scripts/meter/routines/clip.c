int run(void) { int area = 0; for (int i = 0; i < 200; i++) { int left = (i - 20 > 0 ? i - 20 : 0); int right = (i + 20 < 160 ? i + 20 : 160); if (right > left) area += right - left; } return area; }
