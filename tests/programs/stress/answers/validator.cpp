#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 200, "n");
  inf.readSpace();
  int m = inf.readInt(1, 300, "m");
  inf.readEoln();
  std::vector<std::vector<int>> after(n + 1);
  std::vector<int> waits(n + 1), free;
  while (m--) {
    std::vector<int> ends = inf.readInts(2, 1, n, "end");
    ensuref(ends[0] != ends[1], "a loop at %d", ends[0]);
    inf.readEoln();
    after[ends[0]].push_back(ends[1]);
    waits[ends[1]]++;
  }
  for (int u = 1; u <= n; u++)
    if (waits[u] == 0) free.push_back(u);
  for (size_t i = 0; i < free.size(); i++)
    for (int v : after[free[i]])
      if (--waits[v] == 0) free.push_back(v);
  ensuref((int)free.size() == n, "a cycle");
  inf.readEof();
}
