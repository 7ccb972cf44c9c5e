import random
import time

random.seed(time.time())
n = random.randint(2, 100)
m = random.randint(1, min(300, n * (n - 1) // 2))
edges = set()
while len(edges) < m:
    u, v = random.randint(1, n), random.randint(1, n)
    if u < v:
        edges.add((u, v))
print(n, m)
for u, v in edges:
    print(u, v, random.randint(1, 10**6))
