// A tree, and queries. Those of the last kind name an edge, so random ones are invalid.
#include <set>

#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 100000, "n");
  inf.readSpace();
  int q = inf.readInt(1, 100000, "q");
  inf.readEoln();
  std::vector<int> up(n + 1);
  auto root = [&](int u) {
    while (up[u] != 0) u = up[up[u]] != 0 ? up[u] = up[up[u]] : up[u];
    return u;
  };
  std::set<std::pair<int, int>> edges;
  for (int i = 1; i < n; i++) {
    const int u = inf.readInt(1, n, "u");
    inf.readSpace();
    const int v = inf.readInt(1, n, "v");
    inf.readEoln();
    ensuref(root(u) != root(v), "a cycle");
    up[root(u)] = root(v);
    edges.insert(std::minmax(u, v));
  }
  for (int i = 0; i < q; i++) {
    const int kind = inf.readInt(0, 2, "kind");
    inf.readSpace();
    if (kind < 2) {
      inf.readInt(1, n, "vertex");
    } else {
      const int a = inf.readInt(1, n, "a");
      inf.readSpace();
      const int b = inf.readInt(1, n, "b");
      ensure(edges.count(std::minmax(a, b)) == 1);
    }
    inf.readEoln();
  }
  inf.readEof();
}
