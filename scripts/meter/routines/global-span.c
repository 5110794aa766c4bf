long low;
long high;
void note(long from, long to) { low = from; high = to; }
int run(void) { long at = 100000; for (int i = 0; i < 200; i++) { note(at, at + 70000); at += 90001; } return (low + high) & 1023; }
