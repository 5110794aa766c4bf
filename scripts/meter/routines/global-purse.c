long gold;
int spend(int price) { if (gold < price) return 0; gold -= price; return 1; }
int run(void) { gold = 400000; int n = 0; for (int i = 0; i < 300; i++) n += spend(1500 + i); return n; }
