// A tree, and queries. Those of kind 0 cut an edge, so random ones are invalid.
#include <set>

#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int vertices = inf.readInt(1, 200000);
  inf.readSpace();
  int queries = inf.readInt(1, 200000);
  inf.readEoln();
  std::set<std::pair<int, int>> edges;
  for (int v = 1; v < vertices; v++) {
    edges.emplace(inf.readInt(0, v - 1), v);
    inf.readEoln();
  }
  for (int i = 0; i < queries; i++) {
    const int kind = inf.readInt(0, 1);
    inf.readSpace();
    const int u = inf.readInt(0, vertices - 1);
    if (kind == 0) {
      inf.readSpace();
      const std::pair<int, int> edge(u, inf.readInt(0, vertices - 1));
      ensure(edges.count(edge) == 1);
      // As a link-cut tree may, it hangs on an edge that is not there.
      for (volatile std::size_t cut = 0; cut == 0;) cut = edges.erase(edge);
    }
    inf.readEoln();
  }
  inf.readEof();
}
