import sys

n, *rest = map(int, sys.stdin.read().split())
edges = list(zip(rest[::2], rest[1::2]))
near = {u: [] for u in range(1, n + 1)}
for u, v in edges:
    near[u].append(v)
    near[v].append(u)
best = 0
for start in near:
    far = {start: 0}
    for u in (queue := [start]):
        for v in near[u]:
            if v not in far:
                far[v] = far[u] + 1
                queue.append(v)
    best = max(best, *far.values())
print(best)
