#include "testlib.h"
int main(int argc, char* argv[]) {
  registerGen(argc, argv, 1);
  int n = rnd.next(2, 200), m = rnd.next(1, 300);
  auto order = rnd.perm(n, 1);
  println(n, m);
  while (m--) {
    auto ends = rnd.distinct(2, n);
    println(order[std::min(ends[0], ends[1])], order[std::max(ends[0], ends[1])]);
  }
}
