#include <cstdio>
#include <cstdlib>
int main() {
  int n = rand() % 300 + 1;
  printf("%d\n", n);
  while (n--) printf("%d%c", rand() % 1000000000 + 1, n ? ' ' : '\n');
}
