#include "testlib.h"
int main(int argc, char* argv[]) {
  registerValidation(argc, argv);
  inf.readToken("[a-z]{1,8}", "word");
  inf.readEoln();
  inf.readLine("[a-z]{1,400}", "text");
  inf.readEof();
}
