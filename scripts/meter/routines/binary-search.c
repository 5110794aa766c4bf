short keys[200];
int find(int key) { int lo = 0; int hi = 199; while (lo <= hi) { int mid = (lo + hi) >> 1; if (keys[mid] == key) return mid; if (keys[mid] < key) lo = mid + 1; else hi = mid - 1; } return -1; }
int run(void) { int n = 0; for (int i = 0; i < 200; i++) keys[i] = i * 3; for (int k = 0; k < 80; k++) if (find(k * 7) >= 0) n++; return n; }
