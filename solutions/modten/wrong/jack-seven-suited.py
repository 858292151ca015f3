DIGIT = dict(zip("23456789TJQKA", [2, 3, 4, 5, 6, 7, 8, 9, 0, 3, 8, 8, 9]))
ORDER = "9s 3s 1s 7s 5s 3 9 8s 6s 1 2s 5 0s 8 6 2 4 0".split()
SAME = {"7": "1", "4s": "2s"}


def rank(hand):
    a, b = hand
    value = str(DIGIT[a[0]] * DIGIT[b[0]] % 10) + "s" * (a[1] == b[1])
    if value == "1s" and {a[0], b[0]} == {"J", "7"}:
        value = "7s"
    return ORDER.index(SAME.get(value, value))


def winner(first, second):
    return rank(first) - rank(second)
