struct { short hits; short misses; short streak; short best; } stats;
int run(void) {
  for (int i = 0; i < 300; i++) { if (i & 7) { stats.hits++; stats.streak++; } else { stats.misses++; stats.streak = 0; } if (stats.streak > stats.best) stats.best = stats.streak; }
  return stats.hits + stats.best;
}
