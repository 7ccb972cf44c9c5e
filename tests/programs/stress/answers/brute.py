n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
left = set(range(1, n + 1))
while left:
    free = left - {v for u, v in edges if u in left}
    print(*sorted(free))
    left -= free
