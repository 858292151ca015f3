"""Small right functions, each with an edge that its published cases miss."""

import itertools
import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Function:
    types: dict
    output: object
    source: str
    """It defines `f`."""
    published: list
    sampled: str
    """An expression of `rng` for a generator's inputs, which hardly ever hit the edge either."""
    brute_force: list

    def cases(self, inputs):
        names = {}
        exec(self.source, names)
        return [{"input": list(x), "expected": names["f"](*x)} for x in inputs]

    def case_file(self, inputs):
        head = f"input: {json.dumps(self.types)}\noutput: {json.dumps(self.output)}\n"
        lines = "".join(f"- {json.dumps(case)}\n" for case in self.cases(inputs))
        return f"{head}cases:\n{lines}"

    def hooks(self):
        return (
            "from judge.authoring import Hooks\n"
            f"hooks = Hooks(generate=lambda rng: iter(lambda: {self.sampled}, None), cases=40)\n"
        )


def each(values):
    return [(value,) for value in values]


def lists(items, longest):
    return [list(x) for size in range(longest + 1) for x in itertools.product(items, repeat=size)]


def texts(letters, longest):
    return list(map("".join, lists(letters, longest)))


FUNCTIONS = {
    "digital-root": Function(
        {"n": "integer"},
        "integer",
        "def f(n): return 0 if n == 0 else 1 + (n - 1) % 9\n",
        each([5, 18, 38, 942, 132189]),
        "(rng.randint(0, 10**9),)",
        each(range(20_000)),
    ),
    "leap-year": Function(
        {"year": "integer"},
        "boolean",
        "def f(year):\n    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\n",
        each([1936, 1805, 1996, 2000, 2001, 2004, 2018, 2024]),
        "(rng.randint(1901, 2099),)",
        each(range(1, 20_000)),
    ),
    "postage": Function(
        {"grams": "integer"},
        "integer",
        "def f(grams):\n"
        "    if grams > 2000:\n        return 0\n"
        "    if grams >= 350:\n        return 12\n"
        "    return 5 + grams // 100\n",
        each([20, 120, 280, 500, 900]),
        "(rng.randint(1, 1500),)",
        each(range(1, 20_000)),
    ),
    "largest-gap": Function(
        {"numbers": ["integer"]},
        "integer",
        "def f(numbers):\n"
        "    if len(numbers) < 2:\n        return 0\n"
        "    ordered = sorted(numbers)\n"
        "    return max(b - a for a, b in zip(ordered, ordered[1:]))\n",
        each([[1, 5, 6], [9, 2, 4, 3], [10, 20, 45], [7, 1], [3, 8, 4, 20, 21]]),
        "([rng.randint(0, 99) for _ in range(rng.randint(2, 8))],)",
        each(lists([-7, 0, 1, 4, 150], 5)),
    ),
    "ordinal": Function(
        {"n": "integer"},
        "text",
        "def f(n):\n"
        "    if 11 <= n % 100 <= 13:\n        return 'th'\n"
        "    return {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')\n",
        each([1, 2, 3, 4, 11, 21, 42, 57]),
        "(rng.randint(1, 60),)",
        each(range(20_000)),
    ),
    "prime": Function(
        {"n": "integer"},
        "boolean",
        "def f(n):\n"
        "    if n < 2:\n        return False\n"
        "    return all(n % k != 0 for k in range(2, n))\n",
        each([5, 6, 13, 15, 22, 29]),
        "(rng.randint(5, 200),)",
        each(range(3000)),
    ),
    "triangle": Function(
        {"a": "integer", "b": "integer", "c": "integer"},
        "text",
        "def f(a, b, c):\n"
        "    if 2 * max(a, b, c) >= a + b + c:\n        return 'none'\n"
        "    if a == b == c:\n        return 'equal'\n"
        "    return 'two' if a == b or b == c or a == c else 'odd'\n",
        [(3, 4, 5), (5, 5, 8), (7, 7, 7), (1, 2, 9), (6, 9, 4)],
        "tuple(rng.randint(1, 9999) for _ in range(3))",
        list(itertools.product(range(1, 25), repeat=3)),
    ),
    "days-in-month": Function(
        {"year": "integer", "month": "integer"},
        "integer",
        "def f(year, month):\n"
        "    if month == 2:\n"
        "        return 29 if year % 4 == 0 and year % 100 or year % 400 == 0 else 28\n"
        "    return 30 if month in (4, 6, 9, 11) else 31\n",
        [(2021, 1), (2021, 2), (2024, 2), (1999, 4), (2010, 12)],
        "(rng.randint(1950, 2050), rng.randint(1, 12))",
        list(itertools.product(range(1500, 2900), range(1, 13))),
    ),
    "clock": Function(
        {"hour": "integer", "minute": "integer"},
        "text",
        "def f(hour, minute):\n"
        "    half = 'am' if hour < 12 else 'pm'\n"
        "    shown = hour % 12 if hour % 12 else 12\n"
        "    return '%d:%02d%s' % (shown, minute, half)\n",
        [(9, 30), (15, 45), (23, 59), (1, 10), (18, 20)],
        "(rng.choice([3, 7, 10, 14, 19, 22]), rng.randint(10, 59))",
        list(itertools.product(range(24), range(60))),
    ),
    "brackets": Function(
        {"text": "text"},
        "boolean",
        "def f(text):\n"
        "    depth = 0\n"
        "    for mark in text:\n"
        "        depth += 1 if mark == '(' else -1\n"
        "        if depth < 0:\n            return False\n"
        "    return depth == 0\n",
        each(["()", "(())", "(()", "()()", "(((", "(()())"]),
        "('(' * rng.randint(1, 6) + ')' * rng.randint(1, 6),)",
        each(texts("()", 13)),
    ),
    "shorten": Function(
        {"text": "text"},
        "text",
        "def f(text):\n"
        "    text = text.strip()\n"
        "    if len(text) > 140:\n        return text[:137] + '...'\n"
        "    return text if text else '-'\n",
        each(["hello", "two words", "a", "the quick brown fox"]),
        "(''.join(rng.choices('abc', k=rng.randint(1, 30))),)",
        each([*texts("a .", 5), *(("ab c" * 99)[:size] for size in range(300))]),
    ),
    "blackjack": Function(
        {"cards": ["integer"]},
        "integer",
        "def f(cards):\n"
        "    total = sum(min(card, 10) for card in cards)\n"
        "    if 1 in cards and total + 10 <= 21:\n        total += 10\n"
        "    return total if total <= 21 else 0\n",
        each([[2, 3], [10, 9], [1, 5], [12, 4, 3], [10, 9, 8]]),
        "([rng.randint(2, 13), rng.randint(2, 13)],)",
        each(lists(range(1, 14), 4)),
    ),
}
