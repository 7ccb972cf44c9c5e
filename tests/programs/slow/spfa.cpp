#include <iostream>
#include <queue>
#include <vector>

constexpr bool is_sound = false;

// The distance from vertex 1 to vertex n.
int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector<std::vector<std::pair<int, int>>> edges(n + 1);
  for (int u = 0, v = 0, w = 0; m-- > 0 && std::cin >> u >> v >> w;) {
    edges[u].emplace_back(v, w);
    edges[v].emplace_back(u, w);
  }
  std::vector<long long> distance(n + 1, 1LL << 60);
  std::vector<bool> is_queued(n + 1);
  std::queue<int> queue;
  std::priority_queue<std::pair<long long, int>> heap;
  const auto reach = [&](int v, long long length) {
    if (length >= distance[v]) return;
    distance[v] = length;
    if (is_sound) return heap.emplace(-length, v);
    if (!is_queued[v]) queue.push(v);
    is_queued[v] = true;
  };
  for (reach(1, 0); !queue.empty(); queue.pop()) {
    const int u = queue.front();
    is_queued[u] = false;
    for (const auto& [v, w] : edges[u]) reach(v, distance[u] + w);
  }
  while (!heap.empty()) {
    const auto [length, u] = heap.top();
    heap.pop();
    if (-length > distance[u]) continue;
    for (const auto& [v, w] : edges[u]) reach(v, distance[u] + w);
  }
  std::cout << distance[n] << "\n";
}
