from random import randrange, shuffle

p = list(range(1, randrange(1, 301) + 1))
shuffle(p)
print(len(p))
print(" ".join(map(str, p)))
