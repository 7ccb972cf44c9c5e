import random

n = random.randint(1, 200)
print(n)
print(*[random.randint(1, 10**9) for _ in range(n)])
