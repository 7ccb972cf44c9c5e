import random

rows, columns = random.randint(1, 120), random.randint(1, 120)
density = random.random()
print(rows, columns)
for _ in range(rows):
    print("".join("#" if random.random() < density else "." for _ in range(columns)))
