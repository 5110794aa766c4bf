int run(void) { unsigned short crc = 65535; for (int i = 0; i < 60; i++) { crc ^= i; for (int b = 0; b < 8; b++) crc = crc & 1 ? (crc >> 1) ^ 40961 : crc >> 1; } return crc & 255; }
