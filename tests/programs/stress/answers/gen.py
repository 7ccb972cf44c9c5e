import random

n = random.randint(2, 200)
order = list(range(1, n + 1))
random.shuffle(order)
edges = [sorted(random.sample(range(n), 2)) for _ in range(random.randint(1, 300))]
print(n, len(edges))
for u, v in edges:
    print(order[u], order[v])
