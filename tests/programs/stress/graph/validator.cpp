#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 100, "n");
  inf.readSpace();
  int m = inf.readInt(1, std::min(300, n * (n - 1) / 2), "m");
  inf.readEoln();
  std::set<std::pair<int, int>> seen;
  while (m--) {
    int u = inf.readInt(1, n, "u");
    inf.readSpace();
    int v = inf.readInt(1, n, "v");
    inf.readSpace();
    inf.readInt(1, 1000000, "w");
    inf.readEoln();
    ensuref(u != v, "a loop");
    ensuref(seen.insert(std::minmax(u, v)).second, "an edge twice");
  }
  inf.readEof();
}
