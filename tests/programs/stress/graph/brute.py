n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
far = [float("inf")] * (n + 1)
far[1], before = 0, None
while before != far:
    before = far[:]
    for u, v, w in edges:
        far[u], far[v] = min(far[u], far[v] + w), min(far[v], far[u] + w)
print(-1 if far[n] == float("inf") else far[n])
