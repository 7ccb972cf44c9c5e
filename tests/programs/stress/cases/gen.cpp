#include <cstdio>
#include <cstdlib>
#include <ctime>
int main() {
  srand(time(0));
  int cases = rand() % 20 + 1;
  printf("%d\n", cases);
  while (cases--) {
    int n = rand() % 200 + 1;
    printf("%d\n", n);
    while (n--) printf("%d%c", rand() % 1000 + 1, n ? ' ' : '\n');
  }
}
