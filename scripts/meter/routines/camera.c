struct { short x; short y; short target; short shake; } camera;
void follow(int to) { camera.target = to - 48; camera.x += (camera.target - camera.x) >> 2; camera.shake ^= 1; camera.y = camera.shake; }
int run(void) { for (int i = 0; i < 200; i++) follow(i + i); return camera.x; }
