import random
import string

letters = string.ascii_lowercase[: random.choice([2, 3, 26])]
print("".join(random.choice(letters) for _ in range(random.randint(1, 8))))
print("".join(random.choices(letters, k=random.randint(1, 400))))
