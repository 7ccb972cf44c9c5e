# The number of different values.
input()
print(len(set(input().split())))
