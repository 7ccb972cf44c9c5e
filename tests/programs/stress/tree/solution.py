# The longest path in a tree.
import sys

sys.setrecursionlimit(10000)
n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
best = 0


def depth(u, parent):
    global best
    deepest = sorted([0, 0] + [depth(v, u) + 1 for v in near[u] if v != parent])
    best = max(best, deepest[-1] + deepest[-2])
    return deepest[-1]


depth(1, 0)
print(best)
