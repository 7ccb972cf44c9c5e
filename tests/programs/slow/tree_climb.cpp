#include <iostream>
#include <vector>

constexpr bool is_sound = false;

// Lowest common ancestors. The sound way has a longer jump from each vertex.
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  int q = 0;
  std::cin >> n >> q;
  std::vector<std::vector<int>> edges(n + 1);
  for (int i = 1, u = 0, v = 0; i < n && std::cin >> u >> v; i++) {
    edges[u].push_back(v);
    edges[v].push_back(u);
  }
  std::vector<int> up(n + 1, 1), jump(n + 1, 1), depth(n + 1), order{1};
  for (int i = 0; i < n; i++) {
    const int u = order[i];
    const bool doubles = depth[u] - depth[jump[u]] == depth[jump[u]] - depth[jump[jump[u]]];
    for (const int v : edges[u]) {
      if (v == up[u]) continue;
      up[v] = u;
      jump[v] = is_sound && doubles ? jump[jump[u]] : u;
      depth[v] = depth[u] + 1;
      order.push_back(v);
    }
  }
  for (int a = 0, b = 0; q-- > 0 && std::cin >> a >> b;) {
    if (depth[a] < depth[b]) std::swap(a, b);
    while (depth[a] > depth[b]) a = depth[jump[a]] >= depth[b] ? jump[a] : up[a];
    while (a != b) {
      const std::vector<int>& step = jump[a] != jump[b] ? jump : up;
      a = step[a];
      b = step[b];
    }
    std::cout << a << "\n";
  }
}
