struct { long x; long y; long vx; long vy; } ship;
int run(void) {
  ship.x = 100000; ship.y = 200000; ship.vx = 70000; ship.vy = -90000;
  for (int i = 0; i < 100; i++) { ship.vy += 4000; ship.x += ship.vx; ship.y += ship.vy; if (ship.y > 4000000) ship.vy = -ship.vy; }
  return ship.y & 1023;
}
