#include <cstdio>
#include <cstdlib>
int main() {
  int rows = rand() % 120 + 1, columns = rand() % 120 + 1;
  printf("%d %d\n", rows, columns);
  for (int y = 0; y < rows; y++, puts(""))
    for (int x = 0; x < columns; x++) putchar(rand() % 100 < 40 ? '#' : '.');
}
