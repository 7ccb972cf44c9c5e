#include "testlib.h"
int main(int argc, char* argv[]) {
  registerGen(argc, argv, 1);
  println(rnd.next("[a-c]{1,8}"));
  println(rnd.next("[a-c]{1,400}"));
}
