import random
import sys

random.seed(sys.argv[1])
cases = random.randint(1, 20)
print(cases)
for _ in range(cases):
    a = [random.randint(1, 1000) for _ in range(random.randint(1, 200))]
    print(len(a))
    print(*a)
