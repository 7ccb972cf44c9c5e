# It forgets that the largest number may occur twice.
input()
print(sorted({0, *map(int, input().split())})[-2])
