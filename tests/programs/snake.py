def solve(text):
    limit, _, *words = text.split()
    turns = list(zip(map(int, words[::2]), words[1::2])) + [(10**9, "L")]
    x, y, dx, dy, clock, body = 0, 0, 1, 0, 0, []
    for steps, side in turns:
        fatal = int(limit) + 1 - x * dx - y * dy
        for left, right, bottom, top in body:
            if dx and bottom <= y <= top:
                distance = left - x if dx > 0 else x - right
            elif dy and left <= x <= right:
                distance = bottom - y if dy > 0 else y - top
            else:
                continue
            if 0 < distance < fatal:
                fatal = distance
        if fatal <= steps:
            return clock + fatal
        body.append((*sorted((x, x + dx * steps)), *sorted((y, y + dy * steps))))
        x, y, clock = x + dx * steps, y + dy * steps, clock + steps
        dx, dy = (-dy, dx) if side == "L" else (dy, -dx)


print(solve(open(0).read()))
