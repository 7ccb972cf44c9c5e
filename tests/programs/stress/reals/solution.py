# The distance between the two nearest points.
import math

points = sorted(tuple(map(float, input().split())) for _ in range(int(input())))
best = math.inf
for i, point in enumerate(points):
    for other in points[i + 1 :]:
        if other[0] - point[0] >= best:
            break
        best = min(best, math.dist(point, other))
print(f"{best:.9f}")
