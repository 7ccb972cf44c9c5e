/* The number of islands. */
#include <stdio.h>
char cell[202][202];
void sink(int y, int x) {
  if (cell[y][x] != '#') return;
  cell[y][x] = '.';
  sink(y + 1, x), sink(y, x + 1), sink(y, x - 1), sink(y - 1, x);
}
int main(void) {
  int rows, columns, islands = 0;
  scanf("%d %d", &rows, &columns);
  for (int y = 1; y <= rows; y++) scanf("%s", cell[y] + 1);
  for (int y = 1; y <= rows; y++)
    for (int x = 1; x <= columns; x++) islands += cell[y][x] == '#', sink(y, x);
  printf("%d\n", islands);
}
