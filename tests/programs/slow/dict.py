is_sound = False

input()
seen = {}
pairs = 0
for word in input().split():
    key = word if is_sound else int(word)
    pairs += seen.get(key, 0)
    seen[key] = seen.get(key, 0) + 1
print(pairs)
