"""Rock, scissors, paper: games around the point where a win is forced, at every scale."""

import itertools
from collections.abc import Iterator
from random import Random

from judge.authoring import Domain, Format, Hooks, IllegalInput, Input, Product

Counts = list[int]
Pairing = dict[tuple[int, int], int]
"""How many rounds have each (your move, your friend's move)."""

MOVES = ("rock", "scissors", "paper")
VICTIM = (1, 2, 0)
PAIRS = list(itertools.product(range(3), range(3)))
MAX_N = 10**9
DOMAIN_N = 8


def all_counts(n: int) -> list[Counts]:
    return [[a, b, n - a - b] for a in range(n + 1) for b in range(n + 1 - a)]


def counts_with(rng: Random, n: int, move: int, count: int) -> Counts:
    part = rng.randint(0, n - count)
    counts = [part, n - count - part]
    counts.insert(move, count)
    return counts


def random_game(rng: Random) -> Input:
    n = rng.randint(1, 10 ** rng.randint(1, 9))
    you, friend = (counts_with(rng, n, rng.randrange(3), rng.randint(0, n)) for _ in range(2))
    return n, you, friend


def boundaries(rng: Random) -> Iterator[Input]:
    for n in 1, MAX_N:
        for mine, theirs in PAIRS:
            yield n, counts_with(rng, n, mine, n), counts_with(rng, n, theirs, n)
    for move, n in itertools.product(range(3), (6, rng.randint(10, 9999), MAX_N)):
        for margin in -1, 0, 1, rng.randint(2, n // 2):
            # `margin` wins are forced, if it is positive.
            mine = rng.randint(max(margin, 1), n - 1)
            theirs = n - mine + margin
            yield n, counts_with(rng, n, move, mine), counts_with(rng, n, VICTIM[move], theirs)
        for gap in -1, 0, 1:
            # Here the player who limits the most wins changes.
            mine = rng.randint(1, n - 1)
            yield n, counts_with(rng, n, move, mine), counts_with(rng, n, VICTIM[move], mine + gap)
    for mine, theirs in PAIRS:
        n = rng.randint(2, 99)
        yield n, counts_with(rng, n, mine, 0), counts_with(rng, n, theirs, 0)


def generate(rng: Random) -> Iterator[Input]:
    games = [*boundaries(rng), *(random_game(rng) for _ in range(60))]
    rng.shuffle(games)
    yield from games
    while True:
        yield random_game(rng)


def small_games() -> Iterator[Product]:
    for n in range(1, DOMAIN_N + 1):
        yield Product([n], all_counts(n), all_counts(n))


def validate(n: int, you: Counts, friend: Counts) -> None:
    if not 1 <= n <= MAX_N:
        raise IllegalInput(f"n must be from 1 to {MAX_N:,}, but is {n}")
    for name, counts in ("you", you), ("friend", friend):
        if len(counts) != 3:
            raise IllegalInput(
                f"{name} must have three counts (rock, scissors, paper), but has {len(counts)}"
            )
        if min(counts) < 0:
            raise IllegalInput(f"a count cannot be negative, but {name} has {min(counts)}")
        if sum(counts) != n:
            raise IllegalInput(f"the counts of {name} must sum to n = {n}, not {sum(counts)}")


def best_pairing(you: Counts, friend: Counts) -> Pairing:
    you, friend = list(you), list(friend)
    pairing: Pairing = dict.fromkeys(PAIRS, 0)
    for mine, theirs in [*enumerate(VICTIM), *PAIRS]:
        rounds = min(you[mine], friend[theirs])
        pairing[mine, theirs] += rounds
        you[mine] -= rounds
        friend[theirs] -= rounds
    return pairing


def worst_pairing(n: int, you: Counts, friend: Counts) -> Pairing:
    wins = [max(0, you[move] + friend[VICTIM[move]] - n) for move in range(3)]
    mine = [you[move] - wins[move] for move in range(3)]
    theirs = [friend[move] - wins[move - 1] for move in range(3)]
    # Every other round is drawn or lost. The counts then fix the differences between the three
    # numbers of draws, and the least solution that is not negative always fits.
    offsets = [0, mine[1] - theirs[0], theirs[2] - mine[0]]
    pairing: Pairing = {}
    for move in range(3):
        draws = offsets[move] - min(offsets)
        pairing[move, VICTIM[move]] = wins[move]
        pairing[move, move] = draws
        pairing[move, VICTIM[VICTIM[move]]] = mine[move] - draws
    return pairing


def explain(n: int, you: Counts, friend: Counts) -> str:
    worst, best = worst_pairing(n, you, friend), best_pairing(you, friend)
    row = "{:<10}{:<10}{:<6}{:>17}{:>17}".format
    lines = [row("you", "friend", "", "rounds at worst", "rounds at best")]
    for shift, result in (1, "win"), (0, "draw"), (2, "loss"):
        for mine in range(3):
            pair = mine, (mine + shift) % 3
            if worst[pair] or best[pair]:
                lines.append(row(MOVES[mine], MOVES[pair[1]], result, worst[pair], best[pair]))
    fewest, most = (sum(pairing[pair] for pair in enumerate(VICTIM)) for pairing in (worst, best))
    lines.append(row("your wins", "", "", fewest, most))
    return "\n".join(lines)


def scaled(counts: Counts, n: int, smaller: int) -> Counts:
    low, high = ((cut * smaller + n // 2) // n for cut in (counts[0], counts[0] + counts[1]))
    return [low, high - low, smaller - high]


def shrink(n: int, you: Counts, friend: Counts) -> Iterator[Input]:
    """Yields games of fewer rounds: scaled down, or with some equal rounds left out."""
    for smaller in sorted({1, 2, 3, 5, 10, 100, n // 1000, n // 10, n // 2}):
        if 0 < smaller < n:
            yield smaller, scaled(you, n, smaller), scaled(friend, n, smaller)
    cuts = {
        (rounds, mine, theirs)
        for mine, theirs in PAIRS
        if (most := min(you[mine], friend[theirs], n - 1))
        for rounds in (most, (most + 1) // 2, 1)
    }
    for rounds, mine, theirs in sorted(cuts, reverse=True):
        yours, others = list(you), list(friend)
        yours[mine] -= rounds
        others[theirs] -= rounds
        yield n - rounds, yours, others


hooks = Hooks(
    generate=generate,
    cases=200,
    domain=Domain(f"inputs with n ≤ {DOMAIN_N}", 4916, small_games, bounded=True),
    validate=validate,
    default_format="lists",
    formats={
        "flat": Format("seven integers", lambda n, you, friend: (n, *you, *friend)),
        "no-n": Format("the two lists, without n", lambda n, you, friend: (you, friend)),
        "flat-no-n": Format("six integers, without n", lambda n, you, friend: (*you, *friend)),
        "list": Format("one list of seven integers", lambda n, you, friend: ([n, *you, *friend],)),
        "list-no-n": Format("one list, without n", lambda n, you, friend: ([*you, *friend],)),
    },
    explain=explain,
    shrink=shrink,
)
