def wins(n, you, friend):
    pairs = [(you[0], friend[1]), (you[1], friend[2]), (you[2], friend[0])]
    fewest = sum(a + b - n for a, b in pairs if a + b > n + 1)
    most = sum(min(a, b) for a, b in pairs)
    return [fewest, most]
