int run(void) { long money = 987654; int notes = 0; while (money >= 5000) { money -= 5000; notes++; } while (money >= 20) { money -= 20; notes++; } return notes; }
