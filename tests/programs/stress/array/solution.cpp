// The largest sum of a run of numbers.
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  long long best = a[0], run = 0;
  for (int x : a) {
    run = max(run, 0LL) + x;
    best = max(best, run);
  }
  cout << best << "\n";
}
