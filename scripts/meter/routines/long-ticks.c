int run(void) { long ticks = 90000; int frames = 0; for (int i = 0; i < 450; i++) { ticks += 17045; while (ticks >= 65536) { ticks -= 65536; frames++; } } return frames; }
