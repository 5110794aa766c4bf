unsigned char marks[256];
void mark(int from, int to) { if (to - from < 2) return; int mid = (from + to) >> 1; marks[mid] = to - from; mark(from, mid); mark(mid, to); }
int run(void) { mark(0, 255); return marks[63]; }
