#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 200000, "n");
  inf.readSpace();
  int q = inf.readInt(1, 200000, "q");
  inf.readEoln();
  std::vector<int> up(n + 1);
  auto root = [&](int u) {
    while (up[u] != 0) u = up[up[u]] != 0 ? up[u] = up[up[u]] : up[u];
    return u;
  };
  for (int i = 1; i < n; i++) {
    int u = root(inf.readInt(1, n, "u"));
    inf.readSpace();
    int v = root(inf.readInt(1, n, "v"));
    inf.readEoln();
    ensuref(u != v, "a cycle");
    up[u] = v;
  }
  for (int i = 0; i < q; i++) {
    inf.readInt(1, n, "a");
    inf.readSpace();
    inf.readInt(1, n, "b");
    inf.readEoln();
  }
  inf.readEof();
}
