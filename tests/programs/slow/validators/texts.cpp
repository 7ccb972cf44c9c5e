#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  inf.readToken("[a-z]{1,500000}", "text");
  inf.readEoln();
  inf.readToken("[a-z]{1,500000}", "word");
  inf.readEoln();
  inf.readEof();
}
