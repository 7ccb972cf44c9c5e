#include <bits/stdc++.h>
using namespace std;
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
int main() {
  vector<int> p(rng() % 300 + 1);
  iota(p.begin(), p.end(), 1);
  shuffle(p.begin(), p.end(), rng);
  cout << p.size() << endl;
  for (int x : p) cout << x << ' ';
  cout << endl;
}
