n = int(input())
p = list(map(int, input().split()))
swaps = 0
for i in range(n):
    j = p.index(i + 1)
    p[i], p[j] = p[j], p[i]
    swaps += i != j
print(swaps)
