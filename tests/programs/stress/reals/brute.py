from itertools import combinations

points = [complex(*map(float, input().split())) for _ in range(int(input()))]
print(min(abs(a - b) for a, b in combinations(points, 2)))
