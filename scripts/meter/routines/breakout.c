#include <string.h>
unsigned char bricks[48];
struct { short x; short y; short dx; short dy; } ball;
int run(void) {
  int score = 0; memset(bricks, 1, sizeof bricks); ball.x = 40; ball.y = 50; ball.dx = 2; ball.dy = -3;
  for (int t = 0; t < 300; t++) {
    ball.x += ball.dx; ball.y += ball.dy;
    if (ball.x < 2 || ball.x > 92) ball.dx = -ball.dx;
    if (ball.y < 3 || ball.y > 60) ball.dy = -ball.dy;
    if (ball.y < 16 && ball.y >= 0) { int b = (ball.y >> 2) * 12 + (ball.x >> 3); if (bricks[b]) { bricks[b] = 0; ball.dy = -ball.dy; score += 10; } }
  }
  return score;
}
