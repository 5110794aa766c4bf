int run(void) { long left = 5000000; int frames = 0; while (left > 0) { left -= 16667; frames++; } return frames; }
