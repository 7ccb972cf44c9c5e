#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 200000, "n");
  inf.readSpace();
  int q = inf.readInt(1, 200000, "q");
  inf.readEoln();
  for (int i = 0; i < q; i++) {
    inf.readInt(1, 2, "type");
    inf.readSpace();
    int u = inf.readInt(1, n, "u");
    inf.readSpace();
    ensure(inf.readInt(1, n, "v") != u);
    inf.readEoln();
  }
  inf.readEof();
}
