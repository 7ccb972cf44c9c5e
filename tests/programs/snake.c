#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAULT(name) (strcmp("none", name) == 0)

long long xs[1002], ys[1002];

int main(void) {
  int limit, turns, dx = 1, dy = 0;
  long long clock = 0;
  scanf("%d %d", &limit, &turns);
  for (int i = 0;; i++) {
    int steps = FAULT("full-width-run") ? 200000000 : 200000001;
    char side = 'L';
    if (i < turns) scanf(" %d %c", &steps, &side);
    long long wall = limit + 1 - (xs[i] * dx + ys[i] * dy), fatal = wall;
    for (int j = 1; j < i && !(FAULT("final-run-hits-body") && i == turns); j++) {
      long long a = (xs[j - 1] - xs[i]) * dx + (ys[j - 1] - ys[i]) * dy, b = (xs[j] - xs[i]) * dx + (ys[j] - ys[i]) * dy;
      long long p = (xs[j - 1] - xs[i]) * dy + (ys[j - 1] - ys[i]) * dx, q = (xs[j] - xs[i]) * dy + (ys[j] - ys[i]) * dx;
      long long near = a < b ? a : b;
      if (p * q > 0 || near < 1 || near > steps) continue;
      if (FAULT("head-on-at-origin") && a != b) continue;
      if (FAULT("one-cell-moves") && llabs(p - q) == 1) continue;
      if (FAULT("body-on-border") && steps >= wall && near == wall - 1) continue;
      if (FAULT("collinear-wrong-end") && a != b) near = a;
      if (near < fatal) fatal = near;
      if (FAULT("nearest-hit") || FAULT("collinear-wrong-end")) break;
    }
    if (fatal <= steps || i == turns) {
      clock += fatal < steps ? fatal : steps;
      clock += FAULT("exit-on-turn-cell") && wall == steps && i < turns;
      clock -= FAULT("no-turns") && turns == 0;
      printf("%lld\n", FAULT("beyond-32-bits") ? (long long)(int)clock : clock);
      return 0;
    }
    clock += steps;
    xs[i + 1] = xs[i] + dx * steps;
    ys[i + 1] = ys[i] + dy * steps;
    int old = dx;
    dx = side == 'L' ? -dy : dy;
    dy = side == 'L' ? old : -old;
  }
}
