"""ModTen: deals that pin down the whole ranking, the domain, and the input formats."""

import itertools
from collections.abc import Iterator
from random import Random

from judge.authoring import Domain, Format, Hooks, IllegalInput, Input, Product

Hand = list[str]

SUITS = "cdhs"
POINTS = dict(zip("23456789TJQKA", [2, 3, 4, 5, 6, 7, 8, 9, 0, 3, 8, 8, 9], strict=True))
DECK = [face + suit for face in POINTS for suit in SUITS]
WITH_TEN = {card: card.replace("T", "10") for card in DECK}
RANKING = "9s 3s 1s 7s 5s 3 9 8s 6s 1,7 2s,4s 5 0s 8 6 2 4 0"
RANK = {
    value: rank for rank, values in enumerate(RANKING.split(), 1) for value in values.split(",")
}


def value_of(hand: Hand) -> str:
    one, other = hand
    return f"{POINTS[one[0]] * POINTS[other[0]] % 10}{'s' if one[1] == other[1] else ''}"


def outcome(first: Hand, second: Hand) -> str:
    lead = RANK[value_of(second)] - RANK[value_of(first)]
    return "first" if lead > 0 else "second" if lead < 0 else "draw"


# A kind of hand is two faces, suited or not. It is held as one example of itself.
def all_kinds() -> list[Hand]:
    pairs = itertools.combinations_with_replacement(POINTS, 2)
    return [[a + "c", b + suit] for a, b in pairs for suit in "cd" if (a, "c") != (b, suit)]


def hand_like(rng: Random, kind: Hand) -> Hand:
    one, other = kind
    suit = rng.randrange(4)
    shift = 0 if one[1] == other[1] else rng.randrange(1, 4)
    hand = [one[0] + SUITS[suit], other[0] + SUITS[suit - shift]]
    return hand if rng.random() < 0.5 else hand[::-1]


def deal_like(rng: Random, first: Hand, second: Hand) -> Input:
    while True:
        deal = hand_like(rng, first), hand_like(rng, second)
        if len({*deal[0], *deal[1]}) == 4:
            return deal


def generate(rng: Random) -> Iterator[Input]:
    kinds = all_kinds()
    by_value: dict[str, list[Hand]] = {value: [] for value in RANK}
    by_rank: dict[int, list[Hand]] = {rank: [] for rank in RANK.values()}
    for kind in kinds:
        by_value[value_of(kind)].append(kind)
        by_rank[RANK[value_of(kind)]].append(kind)

    def match(first: str, second: str) -> tuple[Hand, Hand]:
        return rng.choice(by_value[first]), rng.choice(by_value[second])

    matches = [match(first, second) for first in RANK for second in RANK]
    # Hashes and look-up tables tend to misrank one kind, and only a draw is sure to show it.
    for kind in kinds:
        peers = [peer for peer in by_rank[RANK[value_of(kind)]] if peer != kind]
        peer = rng.choice(peers or [kind])
        matches.append((kind, peer) if rng.random() < 0.5 else (peer, kind))

    # The outcomes take turns, so that a short run sees all three.
    piles: dict[str, list[tuple[Hand, Hand]]] = {"first": [], "second": [], "draw": []}
    rng.shuffle(matches)
    for pair in matches:
        piles[outcome(*pair)].append(pair)
    for turn in itertools.zip_longest(*piles.values()):
        for first, second in filter(None, rng.sample(turn, 3)):
            yield deal_like(rng, first, second)

    # Uniform deals seldom hold a strong hand, so every other deal is uniform over values.
    while True:
        cards = rng.sample(DECK, 4)
        yield cards[:2], cards[2:]
        yield deal_like(rng, *match(*rng.choices(list(RANK), k=2)))


def all_deals() -> Iterator[Product]:
    size = len(DECK)
    square = [[one, other] for one in DECK for other in DECK]
    for low, high in itertools.combinations(range(size), 2):
        # Cutting two cards' rows and columns and the diagonal is far quicker than filtering.
        seconds = square.copy()
        for card, width in (high, size), (low, size - 1):
            del seconds[card * width : (card + 1) * width]
            del seconds[card::width]
        del seconds[:: size - 1]
        yield Product([square[low * size + high], square[high * size + low]], seconds)


def validate(first: Hand, second: Hand) -> None:
    for name, hand in ("first", first), ("second", second):
        if len(hand) != 2:
            raise IllegalInput(f"a hand has two cards, but the {name} has {len(hand)}")
    cards = [*first, *second]
    for card in cards:
        if card not in WITH_TEN:
            raise IllegalInput(
                f"{card!r} is not a card: write a rank of 23456789TJQKA, then a suit of cdhs"
            )
        if cards.count(card) > 1:
            raise IllegalInput(f"the four cards must differ, but {card} is repeated")


def explain(first: Hand, second: Hand) -> str:
    lines = []
    for name, hand in ("first", first), ("second", second):
        a, b = (POINTS[card[0]] for card in hand)
        value = value_of(hand)
        suits = "one suit," if value.endswith("s") else "two suits,"
        lines.append(
            f"{name:<6}  {' '.join(hand)}  {a} x {b} = {a * b:>2}, {suits:<10} "
            f"value {value + ',':<3} rank {RANK[value]}"
        )
    result = outcome(first, second)
    if result == "draw":
        lines.append("Equal ranks draw.")
    else:
        lines.append(f"Rank 1 is the strongest of 18, so the {result} hand wins.")
    return "\n".join(lines)


def shrink(first: Hand, second: Hand) -> Iterator[Input]:
    """Swaps a card for an earlier one in the deck, keeping the values of both hands."""
    cards = [*first, *second]
    values = value_of(first), value_of(second)
    for place, card in enumerate(cards):
        for plainer in DECK[: DECK.index(card)]:
            if plainer not in cards and POINTS[plainer[0]] == POINTS[card[0]]:
                changed = [*cards[:place], plainer, *cards[place + 1 :]]
                if (value_of(changed[:2]), value_of(changed[2:])) == values:
                    yield changed[:2], changed[2:]
                    break


def split(hand: Hand) -> list[list[str]]:
    one, other = hand
    return [[one[:-1], one[-1]], [other[:-1], other[-1]]]


def with_ten(*hands: Hand) -> Input:
    return tuple([WITH_TEN[one], WITH_TEN[other]] for one, other in hands)


FORMATS = {
    "nested": Format("one list of both hands", lambda a, b: ([a, b],)),
    "cards": Format("four cards", lambda a, b: (*a, *b)),
    "string": Format("one string of four cards", lambda a, b: (" ".join(a + b),)),
    "flat": Format("one list of four cards", lambda a, b: ([*a, *b],)),
    "hand-strings": Format.of_each("a string for each hand", " ".join),
    "hand-words": Format.of_each("a string for each hand, with no space", "".join),
    "split": Format.of_each("two hands, each card a list of rank and suit", split),
}

hooks = Hooks(
    generate=generate,
    cases=600,
    domain=Domain("ordered deals", 52 * 51 * 50 * 49, all_deals),
    validate=validate,
    default_format="hands",
    formats=FORMATS,
    variants={"10": Format("with 10 for T", with_ten)},
    explain=explain,
    shrink=shrink,
)
