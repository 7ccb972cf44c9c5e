import sys

FAULT = "none"


def swim(position, forward, speed, length):
    period = 2 * (length - 1)
    if FAULT == "steps-cell-by-cell":
        for _ in range(speed):
            if position == (length - 1 if forward else 0):
                forward = not forward
            position += 1 if forward else -1
        return position, forward
    if FAULT == "period-of-wrong-axis":
        speed %= 2 * (columns - 1)
    phase = ((position if forward else -position) + speed) % period
    if phase < length:
        return phase, True
    return period - phase + (FAULT == "reflection-off-by-one"), False


def move(cell, shark):
    (r, c), (size, speed, vertical, forward) = cell, shark
    if vertical:
        r, forward = swim(r, forward, speed, rows)
    else:
        c, forward = swim(c, forward, speed, columns)
    return (r, c), (size, speed, vertical, forward)


rows, columns, count = map(int, sys.stdin.readline().split())
sharks = {}
for _ in range(count):
    r, c, s, d, z = map(int, sys.stdin.readline().split())
    sharks[r - 1, c - 1] = (z, s, d <= 2, d in (2, 3))
total = 0
for column in range(columns):
    top = next((r for r in range(rows) if (r, column) in sharks), None)
    if top is not None:
        total += sharks.pop((top, column))[0]
    piles = {}
    for start in sorted(sharks):
        if start not in sharks:
            continue
        cell, shark = move(start, sharks.pop(start))
        if FAULT == "moved-twice" and cell > start:
            cell, shark = move(cell, shark)
        if FAULT == "meets-unmoved-shark" and cell in sharks:
            shark = max(shark, sharks.pop(cell))
        piles.setdefault(cell, []).append(shark)
    for cell, pile in piles.items():
        sharks[cell] = max(pile[: {"three-on-a-cell": 2, "pile-up-of-101": 100}.get(FAULT)])
print(total)
