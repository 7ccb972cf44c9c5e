#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int sum = 0;
  for (int t = inf.readInt(1, 100000, "t"); t > 0; t--) {
    inf.readEoln();
    int n = inf.readInt(1, 200000, "n");
    inf.readEoln();
    sum += n;
    ensuref(sum <= 200000, "the sum of n is too large");
    inf.readInts(n, 1, 1000000, "a");
  }
  inf.readEoln();
  inf.readEof();
}
