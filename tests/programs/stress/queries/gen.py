from random import *

n, q = randint(1, 300), randint(1, 300)
print(n, q)
print(*(randint(1, 10**9) for _ in range(n)))
for _ in range(q):
    if getrandbits(1):
        print(1, randint(1, n), randint(1, 10**9))
    else:
        left = randint(1, n)
        print(2, left, randint(left, n))
