typedef struct { short x, y, vx, vy; } Dot;
Dot dots[12];
int run(void) { for (int i = 0; i < 12; i++) { dots[i].x = i * 100; dots[i].y = 900 - i * 70; } for (int t = 0; t < 20; t++) for (int i = 0; i < 12; i++) { Dot *d = &dots[i]; d->vx += (600 - d->x) >> 5; d->vy += (500 - d->y) >> 5; d->x += d->vx; d->y += d->vy; } return dots[2].x + dots[9].y; }
