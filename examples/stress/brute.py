n = int(input())
a = list(map(int, input().split()))
longest = [1] * n
for i in range(n):
    for j in range(i):
        if a[j] < a[i]:
            longest[i] = max(longest[i], longest[j] + 1)
print(max(longest))
