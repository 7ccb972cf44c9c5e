# Any order of the vertices in which each edge leads forwards.
n, m = map(int, input().split())
after = [[] for _ in range(n + 1)]
waits = [0] * (n + 1)
for _ in range(m):
    u, v = map(int, input().split())
    after[u].append(v)
    waits[v] += 1
order = [u for u in range(n, 0, -1) if waits[u] == 0]
for u in order:
    for v in after[u]:
        waits[v] -= 1
        if waits[v] == 0:
            order.append(v)
print(*order)
