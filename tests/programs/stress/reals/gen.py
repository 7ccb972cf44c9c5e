import random

n = random.randint(2, 150)
print(n)
for _ in range(n):
    print(random.uniform(-1000, 1000), round(random.uniform(-1000, 1000), 3))
