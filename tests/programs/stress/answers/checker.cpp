#include "testlib.h"
int main(int argc, char* argv[]) {
  registerTestlibCmd(argc, argv);
  int n = inf.readInt(), m = inf.readInt();
  std::vector<int> place(n + 1);
  for (int i = 1; i <= n; i++) {
    int u = ouf.readInt(1, n, "vertex");
    quitif(place[u] != 0, _wa, "%d comes twice", u);
    place[u] = i;
  }
  while (m--) {
    int u = inf.readInt(), v = inf.readInt();
    if (place[u] > place[v]) quitf(_wa, "%d comes after %d", u, v);
  }
  quitf(_ok, "%d vertices", n);
}
