import sys

input = sys.stdin.readline
n, q = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(q):
    kind, i, x = map(int, input().split())
    if kind == 1:
        a[i - 1] = x
    else:
        print(sum(a[i - 1 : x]))
