#include <bits/stdc++.h>
using namespace std;

constexpr string_view fault = "none";

struct Shark { int r, c, s, d, z; };
int R, C, M;

void swim(Shark& k) {
  bool vertical = k.d <= 2;
  int& p = vertical ? k.r : k.c;
  int length = vertical ? R : C, period = 2 * (length - 1);
  int speed = k.s % (fault == "period-of-wrong-axis" ? 2 * (C - 1) : period);
  int phase = ((k.d == 2 || k.d == 3 ? p : period - p) + speed) % period;
  bool back = phase >= length;
  p = back ? period - phase + (fault == "reflection-off-by-one") : phase;
  k.d = vertical ? (back ? 1 : 2) : (back ? 4 : 3);
}

Shark grid[101][101], moved[101][101];
int arrivals[101][101];

int main() {
  cin >> R >> C >> M;
  for (Shark k; M-- && cin >> k.r >> k.c >> k.s >> k.d >> k.z;) k.r--, k.c--, grid[k.r][k.c] = k;
  int total = 0;
  for (int column = 0; column < C; column++) {
    for (int r = 0; r < R; r++)
      if (grid[r][column].z) { total += exchange(grid[r][column].z, 0); break; }
    for (int r = 0; r < R; r++)
      for (int c = 0; c < C; c++) {
        Shark k = exchange(grid[r][c], Shark{});
        if (!k.z) continue;
        swim(k);
        Shark &unmoved = grid[k.r][k.c], &there = moved[k.r][k.c];
        if (fault == "moved-twice" && pair(k.r, k.c) > pair(r, c) && !unmoved.z) { unmoved = k; continue; }
        if (fault == "meets-unmoved-shark" && unmoved.z) (unmoved.z < k.z ? unmoved : k).z = 0;
        int before = arrivals[k.r][k.c]++;
        if (fault == "pile-up-of-101" && before >= 100) continue;
        if (k.z > there.z || (fault == "three-on-a-cell" && before == 2)) there = k;
      }
    for (int r = 0; r < R; r++)
      for (int c = 0; c < C; c++) grid[r][c] = exchange(moved[r][c], Shark{}), arrivals[r][c] = 0;
  }
  cout << total << "\n";
}
