import random
import sys

rng = random.Random(sys.argv[1])
n = rng.randint(2, 150)
name = rng.sample(range(1, n + 1), n)
edges = [[name[i], name[rng.randrange(i)]] for i in range(1, n)]
rng.shuffle(edges)
print(n)
for edge in edges:
    if rng.random() < 0.5:
        edge.reverse()
    print(*edge)
