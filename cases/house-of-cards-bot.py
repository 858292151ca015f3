"""House of Cards as it is really played: the dealer deals at random, and the solution chooses."""

import runpy
from collections.abc import Generator
from pathlib import Path
from random import Random

from judge.authoring import Format, Hooks, IllegalMove, Input, Outcome, Referee

RULES = runpy.run_path(str(Path(__file__).with_name("house-of-cards.py")))
Table, POINTS, PRIZE, HOUSES, TARGET = (
    RULES[name] for name in ("Table", "POINTS", "PRIZE", "HOUSES", "TARGET")
)
SUITS = {"s": "♠ spades", "c": "♣ clubs", "d": "♦ diamonds", "h": "♥ hearts"}
Houses = list[list[int]]


def play(rng: Random, jokers: bool = False) -> Generator[Input, int, Outcome]:
    table = Table(jokers)
    deck = list(POINTS)[: table.deck_size]
    rng.shuffle(deck)
    houses = [[0, 0] for _ in HOUSES]
    for card in deck:
        position = yield card, houses
        if not 0 <= position < len(HOUSES):
            raise IllegalMove(f"{position} is not a position from 0 to 3")
        house, (total, cards) = HOUSES[position], houses[position]
        if total > TARGET:
            raise IllegalMove(f"house {position} ({SUITS[house][2:]}) is closed, at {total}")
        rule = table.play(card, house)
        if table.lost:
            why = "a joker went on another suit" if table.totals else "the fourth house closed"
            return Outcome(False, 0, f"{why} on card {len(table.moves)}")
        houses[position] = (
            [0, 0] if rule not in ("", "over 31") else [total + POINTS[card], cards + 1]
        )
    return Outcome(True, table.score)


def draw(card: str, houses: Houses, history: list[tuple[Input, int]], jokers: bool = False) -> str:
    table = Table(jokers)
    piles: dict[str, list[str]] = {house: [] for house in HOUSES}
    news = ""
    for (placed, _), position in history:
        house, before = HOUSES[position], table.score
        piles[house].append(face(placed))
        rule = table.play(placed, house)
        news = f"{SUITS[house]}: {rule}" if rule else ""
        if table.score > before:
            piles[house], news = [], f"{news}, +{table.score - before}"
    columns = [
        house_picture(position, house, piles[house], total)
        for position, (house, (total, _)) in enumerate(zip(HOUSES, houses, strict=True))
    ]
    worth = "100 on its own suit, and loses on any other" if card[0] == "X" else POINTS[card]
    return "\n".join(
        [
            *("  ".join(row) for row in zip(*columns, strict=True)),
            "",
            f"Score {table.score}   {news}",
            f"Card {len(history) + 1} of {table.deck_size}:  [ {face(card)} ]  worth {worth}",
        ]
    )


def face(card: str) -> str:
    return {"T": "10", "X": "Joker "}.get(card[0], card[0]) + SUITS[card[1]][0]


def house_picture(position: int, house: str, pile: list[str], total: int) -> list[str]:
    rooms = [" ".join(f"{card:>3}" for card in pile[at : at + 3]) for at in (0, 3)]
    state = f"{total}: closed" if total > TARGET else f"{total} of {TARGET}"
    return [
        "    /‾‾‾‾‾‾‾\\    ",
        f"  /{f'pays {PRIZE[house]}':^11}\\  ",
        f" ┌{'─' * 13}┐ ",
        *(f" │ {line:<11} │ " for line in [*rooms, state.center(11)]),
        f" └{'─' * 13}┘ ",
        f"{position}  {SUITS[house]}".center(17),
    ]


hooks = Hooks(
    referee=Referee(
        play=play,
        must_win=0.5,
        draw=draw,
        keys={house: position for position, house in enumerate(HOUSES)},
        options={"jokers": "add a joker of each suit"},
    ),
    cases=1000,
    default_format="pairs",
    formats={
        "totals": Format(
            "only the totals of the houses",
            lambda card, houses: (card, [total for total, _ in houses]),
        ),
    },
)
