#include "testlib.h"
using namespace std;
int main(int argc, char* argv[]) {
  registerGen(argc, argv, 1);
  int n = rnd.next(2, 150);
  vector<int> name = rnd.perm(n, 1);
  vector<pair<int, int>> edges;
  for (int i = 1; i < n; i++) edges.push_back({name[i], name[rnd.wnext(i, 1)]});
  shuffle(edges.begin(), edges.end());
  println(n);
  for (auto [u, v] : edges) rnd.next(2) ? println(u, v) : println(v, u);
}
