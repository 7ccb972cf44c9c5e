# How often a word occurs in a text.
word, text = input(), input()
both = word + "$" + text
border = [0] * len(both)
for i in range(1, len(both)):
    k = border[i - 1]
    while k > 0 and both[i] != both[k]:
        k = border[k - 1]
    border[i] = k + (both[i] == both[k])
print(border.count(len(word)))
