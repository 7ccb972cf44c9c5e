# The fewest swaps that sort a permutation.
n = int(input())
p = [0, *map(int, input().split())]
swaps = 0
for i in range(1, n + 1):
    while p[i] != i:
        j = p[i]
        p[i], p[j] = p[j], p[i]
        swaps += 1
print(swaps)
