#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 150, "n");
  inf.readEoln();
  std::vector<int> piece(n + 1);
  for (int u = 1; u <= n; u++) piece[u] = u;
  for (int i = 1; i < n; i++) {
    int u = inf.readInt(1, n, "u");
    inf.readSpace();
    int v = inf.readInt(1, n, "v");
    inf.readEoln();
    ensuref(piece[u] != piece[v], "a cycle");
    std::replace(piece.begin(), piece.end(), +piece[u], +piece[v]);
  }
  inf.readEof();
}
