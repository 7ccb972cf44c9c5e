import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 200)
print(n)
print(*[random.randint(-10**9, 10**9) for _ in range(n)])
