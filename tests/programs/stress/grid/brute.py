rows, columns = map(int, input().split())
land = {(y, x) for y in range(rows) for x, cell in enumerate(input()) if cell == "#"}
islands = 0
while land:
    islands += 1
    for y, x in (queue := [land.pop()]):
        found = land & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
        land -= found
        queue += found
print(islands)
