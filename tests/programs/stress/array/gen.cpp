#include <cstdio>
#include <cstdlib>
int rand(int low, int high) { return low + rand() % (high - low + 1); }
int main(int, char** argv) {
  srand(atoi(argv[1]));
  int n = rand(1, 200);
  printf("%d\n", n);
  for (int i = 0; i < n; i++) printf("%d%c", rand(-1000000000, 1000000000), " \n"[i + 1 == n]);
}
