"""House of Cards: a table that follows the rules, and a player who stacks the deck to win."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from judge.authoring import Format, Hooks, IllegalInput, Input

Moves = list[list[str]]

PRIZE = {"s": 10, "c": 20, "d": 30, "h": 40}
HOUSES = "".join(PRIZE)
RANKS = dict(zip("23456789TJQKAX", [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11, 0], strict=True))
POINTS = {rank + suit: points for rank, points in RANKS.items() for suit in HOUSES}
WORTH = {points: [card for card in POINTS if POINTS[card] == points] for points in range(2, 12)}
TARGET = 31


class Table:
    """A game in progress. It trusts that each move is legal."""

    def __init__(self, jokers: bool) -> None:
        self.jokers = jokers
        self.deck_size = 56 if jokers else 52
        self.moves: Moves = []
        self.totals = dict.fromkeys(HOUSES, 0)
        """Of the open houses only."""
        self.sizes = dict.fromkeys(HOUSES, 0)
        self.score = 0
        self.lost = False

    @property
    def status(self) -> str:
        return "lost" if self.lost else "won" if len(self.moves) == self.deck_size else "playing"

    def play(self, card: str, house: str) -> str:
        """Returns the rule that the move sets off, if any."""
        self.moves.append([card, house])
        if card[0] == "X":
            if card[1] == house:
                return self._empty(house, 100, "own joker")
            self.lost = True
            return "wrong joker"
        self.totals[house] = total = self.totals[house] + POINTS[card]
        self.sizes[house] += 1
        if total == TARGET:
            return self._empty(house, PRIZE[house], "exactly 31")
        if total > TARGET:
            del self.totals[house]
            self.lost = not self.totals
            return "over 31"
        return self._empty(house, 50, "six cards") if self.sizes[house] == 6 else ""

    def _empty(self, house: str, prize: int, rule: str) -> str:
        self.score += prize
        self.totals[house] = self.sizes[house] = 0
        return rule


class Dealer:
    """Writes a script, and is free to take whichever card suits it next."""

    def __init__(self, rng: Random, jokers: bool) -> None:
        self.rng = rng
        self.table = Table(jokers)
        self.deck = sorted(list(POINTS)[: self.table.deck_size], key=lambda _: rng.random())

    def take(self, *cards: str) -> list[str]:
        for card in cards:
            self.deck.remove(card)
        return list(cards)

    def take_run(self, size: int, total: int) -> list[str]:
        """Cards that reach the total, and stay under 31 until the last of them."""
        while True:
            values, left = [], total
            for after in reversed(range(size)):
                low, high = max(2, left - 11 * after), min(11, left - 2 * after)
                values.append(self.rng.randint(low, high))
                left -= values[-1]
            self.rng.shuffle(values)
            if sum(values[:-1]) >= TARGET:
                continue
            cards: list[str] = []
            for value in values:
                if free := [c for c in WORTH[value] if c in self.deck and c not in cards]:
                    cards.append(self.rng.choice(free))
            if len(cards) == size:
                return self.take(*cards)

    def put(self, cards: list[str], house: str) -> None:
        for card in cards:
            self.table.play(card, house)

    def play_well(self, houses: str, count: int = 56, closings: int = 0) -> None:
        """Plays up to `count` cards without losing, and closes some houses on purpose."""
        table, deck = self.table, self.deck
        usable = [house for house in houses if house in table.totals]
        while count and deck and usable:
            house = usable[int(self.rng.random() * len(usable))]
            room = TARGET - table.totals[house]
            card = deck[-1]
            if card[0] == "X":
                house = card[1]
                if house not in usable:
                    return
            elif room <= 11:
                # A house cannot close while its joker is still to come.
                reckless = closings > 0 and POINTS[card] > room and "X" + house not in deck
                if not reckless:
                    fitting = (c for c in deck if POINTS[c] == room)
                    smaller = (c for c in deck if 0 < POINTS[c] < room - 1)
                    card = next(fitting, None) or next(smaller, card)
                if POINTS[card] > room:
                    if len(table.totals) == 1:
                        return
                    usable.remove(house)
                    closings -= 1
            elif room - POINTS[card] == 1 and table.sizes[house] < 5:
                # No card is worth 1, so a house at 30 is doomed.
                card = next((c for c in deck if 0 < POINTS[c] < POINTS[card]), card)
            deck.remove(card)
            table.play(card, house)
            count -= 1

    def script(self, length: int | None = None) -> Input:
        return self.table.moves[:length], self.table.jokers


def others(house: str) -> str:
    return HOUSES.replace(house, "")


def coin(rng: Random) -> bool:
    return rng.random() < 0.5


def one_run(rng: Random, house: str, size: int, total: int) -> Input:
    """A run on one house. If that empties it, a second run shows whether it really did."""
    dealer = Dealer(rng, coin(rng))
    dealer.put(dealer.take_run(size, total), house)
    if dealer.table.totals.get(house) == 0 and coin(rng):
        dealer.put(dealer.take_run(rng.randint(3, 4), TARGET), house)
    return dealer.script()


def joker_run(rng: Random, house: str, suit: str, depth: int) -> Input:
    """A joker on top of `depth` cards, with a score to keep or a house to use again."""
    dealer = Dealer(rng, True)
    run = dealer.take_run(depth, rng.randint(3 * depth, min(30, 10 * depth))) if depth else []
    scoring = dealer.take_run(rng.randint(3, 4), TARGET)
    run += dealer.take("X" + suit)
    dealer.put(run + scoring if suit == house else scoring + run, house)
    return dealer.script()


def closings(rng: Random, count: int, last: str) -> Input:
    """A score, and then `count` houses close."""
    dealer = Dealer(rng, coin(rng))
    dealer.put(dealer.take_run(4, TARGET), rng.choice(HOUSES))
    for house in [*rng.sample(others(last), count - 1), last]:
        dealer.put(dealer.take_run(rng.randint(4, 5), rng.randint(32, 35)), house)
    return dealer.script()


def whole_game(rng: Random, jokers: bool, closed: int = 0, length: int | None = None) -> Input:
    """A won game, or its first moves, in which at least `closed` houses close."""
    while True:
        dealer = Dealer(rng, jokers)
        dealer.play_well(HOUSES, closings=closed)
        if not dealer.deck and len(dealer.table.totals) <= 4 - closed:
            return dealer.script(length)


def last_card(rng: Random, jokers: bool, rule: str) -> Input:
    """A game whose very last card sets off the rule, on a house kept free for it."""
    while True:
        dealer = Dealer(rng, jokers)
        house = rng.choice(HOUSES)
        own = dealer.take("X" + house) if jokers else []
        if rule == "own joker":
            ending = dealer.take_run(2, rng.randint(5, 20)) + own
        elif rule == "wrong joker":
            ending = own + dealer.take("X" + rng.choice(others(house)))
        else:
            size, total = {"exactly 31": (4, 31), "six cards": (6, 30), "over 31": (4, 32)}[rule]
            ending = own + dealer.take_run(size, total)
        dealer.play_well(others(house))
        if not dealer.deck and len(dealer.table.totals) > 1:
            dealer.put(ending, house)
            return dealer.script()


def last_card_loses(rng: Random, jokers: bool) -> Input:
    """A game whose very last card closes the fourth house."""
    while True:
        dealer = Dealer(rng, jokers)
        ace = dealer.take("A" + rng.choice(HOUSES))
        dealer.play_well(HOUSES, closings=3)
        (house, total), *rest = dealer.table.totals.items()
        if not dealer.deck and not rest and total + 11 > TARGET:
            dealer.put(ace, house)
            return dealer.script()


def no_joker_yet(rng: Random) -> Input:
    """All 52 plain cards, which would have won in a game without jokers."""
    return whole_game(rng, False)[0], True


def careless_game(rng: Random) -> Input:
    """Some good play, and then random moves until the game is lost."""
    while True:
        dealer = Dealer(rng, rng.random() < 0.3)
        table = dealer.table
        dealer.play_well(HOUSES, rng.randrange(20))
        while table.status == "playing":
            table.play(dealer.deck.pop(), rng.choice(list(table.totals)))
        if table.lost:
            return dealer.script()


def unfinished_game(rng: Random) -> Input:
    dealer = Dealer(rng, coin(rng))
    dealer.play_well(HOUSES, rng.randint(1, 45), rng.randrange(4))
    return dealer.script()


def boundaries(rng: Random) -> list[list[Callable[[], Input]]]:
    """Recipes for won, lost and unfinished games."""
    won: list[Callable[[], Input]] = []
    lost: list[Callable[[], Input]] = []
    playing: list[Callable[[], Input]] = []
    for house in HOUSES:
        for size, total in itertools.product((3, 4, 5, 6), (30, 31, 32)):
            playing.append(partial(one_run, rng, house, size, total))
        for depth in range(6):
            playing.append(partial(joker_run, rng, house, house, depth))
            lost.append(partial(joker_run, rng, house, others(house)[depth % 3], depth))
        playing.append(partial(closings, rng, 3, house))
        lost += [partial(closings, rng, 4, house)] * 2
    for jokers in False, True:
        for closed in range(4):
            won += [partial(whole_game, rng, jokers, closed)] * 5
            playing.append(partial(whole_game, rng, jokers, closed, -1))
        for rule in "exactly 31", "six cards", "over 31":
            won += [partial(last_card, rng, jokers, rule)] * 2
        lost += [partial(last_card_loses, rng, jokers)] * 2
    won += [partial(last_card, rng, True, "own joker")] * 3
    lost += [partial(last_card, rng, True, "wrong joker")] * 3
    lost += [partial(careless_game, rng)] * 26
    playing += [partial(whole_game, rng, True, 0, 52), partial(no_joker_yet, rng)] * 2
    playing += [partial(unfinished_game, rng)] * 20
    return [won, lost, playing]


def generate(rng: Random) -> Iterator[Input]:
    # Each status is spread evenly through the order, so that a short run sees all three.
    spread = [
        ((place + rng.random()) / len(recipes), recipe)
        for recipes in boundaries(rng)
        for place, recipe in enumerate(rng.sample(recipes, len(recipes)))
    ]
    for _, recipe in sorted(spread, key=lambda entry: entry[0]):
        yield recipe()
    while True:
        yield unfinished_game(rng)
        yield careless_game(rng)
        yield whole_game(rng, coin(rng), rng.randrange(4))


def validate(moves: Moves, jokers: bool) -> None:
    if not moves:
        raise IllegalInput("a deal has at least one move")
    table = Table(jokers)
    seen = set()
    for number, move in enumerate(moves, 1):
        if len(move) != 2:
            raise IllegalInput(f"move {number} must be a card and a house, such as [7h, s]")
        card, house = move
        if card not in POINTS:
            fault = f"{card!r} is not a card: write a rank of {''.join(RANKS)}, then a suit of cdhs"
        elif house not in PRIZE:
            fault = f"{house!r} is not a house: write one of c, d, h, s"
        elif card[0] == "X" and not jokers:
            fault = f"{card} is a joker, but this game has no jokers"
        elif table.lost or number > table.deck_size:
            fault = f"the game is already {table.status}"
        elif card in seen:
            fault = f"{card} is repeated"
        elif house not in table.totals:
            fault = f"house {house} is closed"
        else:
            seen.add(card)
            table.play(card, house)
            continue
        raise IllegalInput(f"move {number}: {fault}")


def explain(moves: Moves, jokers: bool) -> str:
    table = Table(jokers)
    row = "{:>4}  {:<4}  {:<2}{:>7}{:>7}{:>7}{:>7}{:>7}  {}".format
    lines = [row("move", "card", "on", *HOUSES, "score", "")]
    for number, (card, house) in enumerate(moves, 1):
        before, total = table.score, table.totals[house] + POINTS[card]
        effect = table.play(card, house)
        if table.score > before:
            effect += f": +{table.score - before}"
        elif effect == "over 31":
            effect = f"{total} is over 31"
        cells = [
            f"{table.totals[suit]}/{table.sizes[suit]}" if suit in table.totals else "closed"
            for suit in HOUSES
        ]
        lines.append(row(number, card, house, *cells, table.score, effect))
    if not table.lost:
        reason = f"{len(moves)} of {table.deck_size} cards are placed"
    elif table.totals:
        reason = "A joker went on another suit's house"
    else:
        reason = "The fourth house closed"
    lines.append("Each house shows its total/cards after the move.")
    lines.append(f"{reason}: {table.status}, with {table.score} points.")
    return "\n".join(line.rstrip() for line in lines)


def runs_of(moves: Moves, jokers: bool) -> list[list[int]]:
    """The places of the moves that each house holds between one emptying and the next."""
    table = Table(jokers)
    runs = []
    piles: dict[str, list[int]] = {house: [] for house in HOUSES}
    for place, (card, house) in enumerate(moves):
        piles[house].append(place)
        if table.play(card, house):
            runs.append(piles[house])
            piles[house] = []
    return runs + [pile for pile in piles.values() if pile]


def shrink(moves: Moves, jokers: bool) -> Iterator[Input]:
    """Yields fewer moves, or the same without jokers. Whole runs go first: a run plays out the
    same wherever it stands, so most faults show in one alone."""
    places = range(len(moves))
    runs = runs_of(moves, jokers)
    picks = [
        *runs,
        *([place for place in places if moves[place][1] == house] for house in HOUSES),
        places[: len(moves) // 2],
        *([place for place in places if place not in run] for run in runs),
        *([place for place in places if place != gone] for gone in reversed(places)),
    ]
    kept = [pick for pick in dict.fromkeys(map(tuple, picks)) if 0 < len(pick) < len(moves)]
    for pick in kept[:99]:
        yield [moves[place] for place in pick], jokers
    if jokers and all(card[0] != "X" for card, _ in moves):
        yield moves, False


hooks = Hooks(
    generate=generate,
    cases=250,
    validate=validate,
    default_format="pairs",
    formats={
        "strings": Format(
            'each move as one string, such as "7hs"',
            lambda moves, jokers: ([card + house for card, house in moves], jokers),
        ),
    },
    explain=explain,
    shrink=shrink,
)
