# As if the sum were kept in 32 bits.
input()
print((sum(map(int, input().split())) + 2**31) % 2**32 - 2**31)
