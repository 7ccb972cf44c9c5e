/* For each case, the smallest positive number that is missing. */
#include <stdio.h>
#include <string.h>
char seen[1002];
int main(void) {
  int cases, n, x;
  for (scanf("%d", &cases); cases--;) {
    scanf("%d", &n);
    memset(seen, 0, sizeof seen);
    while (n--) scanf("%d", &x), seen[x] = 1;
    for (x = 1; seen[x];) x++;
    printf("%d\n", x);
  }
}
