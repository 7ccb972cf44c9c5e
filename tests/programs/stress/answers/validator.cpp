#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 200, "n");
  inf.readSpace();
  int m = inf.readInt(1, 300, "m");
  inf.readEoln();
  while (m--) {
    std::vector<int> ends = inf.readInts(2, 1, n, "end");
    ensuref(ends[0] != ends[1], "a loop at %d", ends[0]);
    inf.readEoln();
  }
  inf.readEof();
}
