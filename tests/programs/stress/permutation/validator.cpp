#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 300, "n");
  inf.readEoln();
  std::vector<int> p = inf.readInts(n, 1, n, "p");
  inf.readEoln();
  ensuref((int)std::set<int>(p.begin(), p.end()).size() == n, "not a permutation");
  inf.readEof();
}
