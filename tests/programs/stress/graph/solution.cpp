// The shortest way from the first vertex to the last.
#include <bits/stdc++.h>
using namespace std;
int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> near(n + 1);
  for (int u, v, w; m-- && cin >> u >> v >> w;) near[u].push_back({v, w}), near[v].push_back({u, w});
  vector<long long> far(n + 1, -1);
  set<pair<long long, int>> open{{far[1] = 0, 1}};
  while (!open.empty()) {
    auto [d, u] = *open.begin();
    open.erase(open.begin());
    for (auto [v, w] : near[u])
      if (far[v] < 0 || d + w < far[v]) open.insert({far[v] = d + w, v});
  }
  cout << far[n] << "\n";
}
