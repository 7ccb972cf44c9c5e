#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  size_t sum = 0;
  int n = inf.readInt(1, 100000, "n");
  inf.readEoln();
  for (int i = 0; i < n; i++) {
    sum += inf.readToken("[a-z]{1,100000}", "s").size();
    ensuref(sum <= 1000000, "the words are too long");
    inf.readEoln();
  }
  inf.readEof();
}
