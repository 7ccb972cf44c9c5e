#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 300, "n");
  inf.readSpace();
  int q = inf.readInt(1, 300, "q");
  inf.readEoln();
  inf.readInts(n, 1, 1000000000, "a");
  inf.readEoln();
  while (q--) {
    int kind = inf.readInt(1, 2, "kind");
    inf.readSpace();
    int i = inf.readInt(1, n, "i");
    inf.readSpace();
    if (kind == 1)
      inf.readInt(1, 1000000000, "x");
    else
      inf.readInt(i, n, "r");
    inf.readEoln();
  }
  inf.readEof();
}
