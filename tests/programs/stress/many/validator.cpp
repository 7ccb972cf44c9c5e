#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 300, "n");
  inf.readEoln();
  for (int i = 1; i <= n; i++) {
    inf.readInt(1, 1000000000, "a");
    inf.readChar(i < n ? ' ' : '\n');
  }
  inf.readEof();
}
