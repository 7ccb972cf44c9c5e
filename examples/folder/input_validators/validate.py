import sys

count = int(input())
numbers = [int(word) for word in input().split()]
is_valid = 2 <= count == len(numbers) <= 1000 and all(1 <= number <= 10**9 for number in numbers)
sys.exit(42 if is_valid else 43)
