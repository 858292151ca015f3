def wins(n, you, friend):
    pairs = [(you[0], friend[2]), (you[1], friend[0]), (you[2], friend[1])]
    fewest = sum(max(0, a + b - n) for a, b in pairs)
    most = sum(min(a, b) for a, b in pairs)
    return [fewest, most]
