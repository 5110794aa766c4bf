int run(void) { int crc = 0; for (int i = 0; i < 120; i++) { crc ^= i; for (int b = 0; b < 8; b++) { if (crc & 128) crc = ((crc << 1) ^ 7) & 255; else crc = (crc << 1) & 255; } } return crc; }
