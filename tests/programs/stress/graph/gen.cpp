#include <bits/stdc++.h>
using namespace std;
int main(int, char** argv) {
  mt19937_64 rng(stoi(argv[1]));
  int n = rng() % 99 + 2, m = rng() % min(300, n * (n - 1) / 2) + 1;
  cout << n << ' ' << m << '\n';
  for (set<pair<int, int>> seen; (int)seen.size() < m;) {
    int u = rng() % n + 1, v = rng() % n + 1;
    if (u != v && seen.insert(minmax(u, v)).second) cout << u << ' ' << v << ' ' << rng() % 1000000 + 1 << '\n';
  }
}
