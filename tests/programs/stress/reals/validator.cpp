#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(2, 150, "n");
  inf.readEoln();
  while (n--) {
    inf.readStrictDoubles(2, -1000, 1000, 1, 3, "x");
    inf.readEoln();
  }
  inf.readEof();
}
