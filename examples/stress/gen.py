import random

n = random.randint(1, 200)
most = random.choice([10**9, 10])
print(n)
print(*[random.randint(1, most) for _ in range(n)])
