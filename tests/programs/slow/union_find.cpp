#include <iostream>
#include <vector>

constexpr bool is_sound = false;

// Joins two sets, or says whether they are one. The root with the lower number stays.
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  int q = 0;
  std::cin >> n >> q;
  std::vector<int> up(n + 1);
  const auto root = [&](int u) {
    while (up[u] != 0) u = is_sound && up[up[u]] != 0 ? up[u] = up[up[u]] : up[u];
    return u;
  };
  for (int type = 0, u = 0, v = 0; q-- > 0 && std::cin >> type >> u >> v;) {
    u = root(u);
    v = root(v);
    if (type == 2) std::cout << (u == v ? "yes\n" : "no\n");
    if (type == 1 && u != v) up[std::max(u, v)] = std::min(u, v);
  }
}
