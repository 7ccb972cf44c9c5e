import random

a = [random.randint(1, 10**9) for _ in range(random.randint(1, 300))]
print(len(a))
print(*a)
