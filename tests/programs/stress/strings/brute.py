word, text = open(0).read().split()
print(sum(text.startswith(word, i) for i in range(len(text))))
