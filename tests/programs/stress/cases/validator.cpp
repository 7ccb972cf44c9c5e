#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int cases = inf.readInt(1, 20, "cases");
  inf.readEoln();
  while (cases--) {
    int n = inf.readInt(1, 200, "n");
    inf.readEoln();
    inf.readInts(n, 1, 1000, "a");
    inf.readEoln();
  }
  inf.readEof();
}
