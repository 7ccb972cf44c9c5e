n = int(input())
a = list(map(int, input().split()))
best = a[0]
for i in range(n):
    total = 0
    for x in a[i:]:
        total += x
        best = max(best, total)
print(best)
