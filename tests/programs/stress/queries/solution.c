/* "1 i x" sets a number, and "2 l r" asks for a sum. */
#include <stdio.h>
long long tree[301], a[301];
int n, q;
void add(int i, long long x) { for (; i <= n; i += i & -i) tree[i] += x; }
long long sum(int i) { return i ? tree[i] + sum(i - (i & -i)) : 0; }
int main(void) {
  scanf("%d %d", &n, &q);
  for (int i = 1; i <= n; i++) scanf("%lld", a + i), add(i, a[i]);
  for (int kind, i, x; q-- && scanf("%d %d %d", &kind, &i, &x);) {
    if (kind == 1) add(i, x - a[i]), a[i] = x;
    else printf("%lld\n", sum(x) - sum(i - 1));
  }
}
