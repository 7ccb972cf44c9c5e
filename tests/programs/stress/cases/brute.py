for _ in range(int(input())):
    input()
    print(min(set(range(1, 202)) - set(map(int, input().split()))))
