"""Yacht, one move: rolls that just make and just miss each category, on cards in mid-game."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from judge.authoring import Domain, Format, Hooks, IllegalInput, Input, Product

Category = int | str
Sheet = dict[str, dict[str, dict[Any, int]]]
Card = dict[str, Sheet]
Move = tuple[list[int], Category]

FACES = (1, 2, 3, 4, 5, 6)
# What a filled box of each advanced category might hold.
ADVANCED = {
    "sem_combinacao": range(5, 31),
    "quadra": range(5, 31),
    "full_house": range(11, 25),
    "sequencia_baixa": range(15, 16),
    "sequencia_alta": range(30, 31),
    "cinco_iguais": range(50, 51),
}
CATEGORIES: tuple[Category, ...] = (*FACES, *ADVANCED)
SECTIONS: dict[str, tuple[Category, ...]] = {
    "regra_simples": FACES,
    "regra_avancada": tuple(ADVANCED),
}
NAMES = ("Teresa", "Jorge", "Ana", "Ana Luísa", "João", "Conceição", "Zé Maria", "bia")


def section_of(category: Category) -> str:
    return "regra_simples" if category in FACES else "regra_avancada"


def empty_sheet() -> Sheet:
    return {"pontos": {section: dict.fromkeys(keys, 0) for section, keys in SECTIONS.items()}}


def random_sheet(rng: Random) -> Sheet:
    filled = rng.random()
    upper = {face: face * rng.randrange(1, 6) if rng.random() < filled else 0 for face in FACES}
    lower = {key: rng.choice(ADVANCED[key]) if rng.random() < filled else 0 for key in ADVANCED}
    return {"pontos": {"regra_simples": upper, "regra_avancada": lower}}


def on_a_card(rng: Random, dice: list[int], category: Category) -> Input:
    players = rng.sample(NAMES, rng.choice((1, 1, 2, 2, 3, 4)))
    card = {name: random_sheet(rng) for name in players}
    player = rng.choice(players)
    card[player]["pontos"][section_of(category)][category] = 0
    return player, dice, category, card


def roll_of(rng: Random, faces: tuple[int, ...]) -> list[int]:
    """A roll that shows all these faces and no others."""
    dice = [*faces, *rng.choices(faces, k=5 - len(faces))]
    rng.shuffle(dice)
    return dice


def boundaries(rng: Random) -> Iterator[Move]:
    for face in FACES:
        others = [other for other in FACES if other != face]
        for count in range(6):
            yield rng.sample([face] * count + rng.choices(others, k=5 - count), 5), face
        for category in ADVANCED:
            yield [face] * 5, category

    # Every arrangement of two or three faces: "abaab" is a full house.
    shapes = ["a"]
    for _ in range(4):
        shapes = [shape + die for shape in shapes for die in "abcde"[: len(set(shape)) + 1]]
    tempting = {2: ("quadra", "full_house", "cinco_iguais"), 3: ("quadra", "full_house")}
    for shape in shapes:
        for category in tempting.get(len(set(shape)), ()):
            faces = dict(zip("abcde", rng.sample(FACES, 5), strict=True))
            yield [faces[die] for die in shape], category

    # Every set of faces that is, or might be taken for, a straight.
    for size in 3, 4, 5:
        for shown in itertools.combinations(FACES, size):
            yield roll_of(rng, shown), "sequencia_baixa"
            if size > 3:
                yield roll_of(rng, shown), "sequencia_alta"
    for low in 1, 2, 3:
        for twice in range(low, low + 4):
            yield rng.sample([*range(low, low + 4), twice], 5), "sequencia_baixa"
    for shown in itertools.combinations(FACES, 5):
        for category in "sequencia_baixa", "sequencia_alta":
            yield list(shown), category
            yield list(shown[::-1]), category
    for low in 1, 2:
        for category in ADVANCED:
            yield rng.sample(range(low, low + 5), 5), category
    for size in 2, 2, 3, 3, 4, 4:
        yield roll_of(rng, tuple(rng.sample(FACES, size))), "sem_combinacao"


def generate(rng: Random) -> Iterator[Input]:
    moves = list(boundaries(rng))
    rng.shuffle(moves)
    for dice, category in moves:
        yield on_a_card(rng, dice, category)
    while True:
        faces = tuple(rng.sample(FACES, rng.choice((1, 2, 2, 3, 4, 4, 5))))
        yield on_a_card(rng, roll_of(rng, faces), rng.choice(CATEGORIES))


def all_moves() -> Iterator[Product]:
    card = {"Teresa": empty_sheet()}
    for first in FACES:
        rolls = [[first, *rest] for rest in itertools.product(FACES, repeat=4)]
        yield Product(["Teresa"], rolls, CATEGORIES, [card])


def validate(player: str, dice: list[int], category: object, card: Card) -> None:
    if len(dice) != 5:
        raise IllegalInput(f"a roll has five dice, not {len(dice)}")
    for die in dice:
        if die not in FACES:
            raise IllegalInput(f"a die shows 1 to 6, not {die}")
    # True and 3.0 equal integers, but are not keys of the card.
    if (
        isinstance(category, bool)
        or not isinstance(category, Category)
        or category not in CATEGORIES
    ):
        raise IllegalInput(
            f"{category!r} is not a category: give an integer from 1 to 6, "
            f"or one of {', '.join(ADVANCED)}"
        )
    if player not in card:
        raise IllegalInput(f"the player {player!r} is not on the card")
    for name, sheet in card.items():
        for section, keys in SECTIONS.items():
            if sheet["pontos"][section].keys() != set(keys):
                raise IllegalInput(
                    f"{section} of {name!r} must have exactly the boxes {', '.join(map(str, keys))}"
                )
    if held := card[player]["pontos"][section_of(category)][category]:
        raise IllegalInput(f"the chosen box must hold 0 before the move, but holds {held}")


def scoring(dice: list[int], category: Category) -> tuple[int, str]:
    """The score, and the reason for it."""
    if isinstance(category, int):
        count = dice.count(category)
        return category * count, f"the face {category} shows on {count} of the dice"
    counts = sorted((dice.count(face) for face in set(dice)), reverse=True)
    groups = f"groups of equal dice: {' + '.join(map(str, counts))}"
    run = max(map(len, "".join("x" if face in dice else " " for face in FACES).split()))
    row = f"most faces in a row: {run}"
    made, prize, reason = {
        "sem_combinacao": (True, sum(dice), "any roll pays its sum"),
        "quadra": (counts[0] >= 4, sum(dice), f"{groups}; four or more pay the sum"),
        "full_house": (counts == [3, 2], sum(dice), f"{groups}; only 3 + 2 pays the sum"),
        "sequencia_baixa": (run >= 4, 15, f"{row}; four or more pay 15"),
        "sequencia_alta": (run == 5, 30, f"{row}; five pay 30"),
        "cinco_iguais": (counts == [5], 50, f"{groups}; five pay 50"),
    }[category]
    return prize if made else 0, reason


def explain(player: str, dice: list[int], category: Category, card: Card) -> str:
    score, reason = scoring(dice, category)
    return (
        f"The roll {' '.join(map(str, sorted(dice)))} scores {score} in box {category}\n"
        f"({reason}).\n"
        f"That goes in {section_of(category)} for {player}; no other box changes."
    )


def shrink(player: str, dice: list[int], category: Category, card: Card) -> Iterator[Input]:
    """Yields fewer players, then fewer filled boxes, then a roll that sorts earlier."""
    empty = empty_sheet()
    if len(card) > 1:
        yield player, dice, category, {player: card[player]}
    if len(card) > 2:
        for gone in card:
            if gone != player:
                yield player, dice, category, {name: card[name] for name in card if name != gone}
    for name in card:
        if card[name] != empty:
            yield player, dice, category, card | {name: empty_sheet()}
    if dice != sorted(dice):
        yield player, sorted(dice), category, card
    for face in sorted(set(dice), reverse=True):
        for lower in range(1, face):
            yield player, [lower if die == face else die for die in dice], category, card


hooks = Hooks(
    generate=generate,
    cases=320,
    domain=Domain("rolls and categories, on an empty card", 6**5 * 12, all_moves, bounded=True),
    validate=validate,
    default_format="key",
    formats={
        "text": Format(
            'the category always as text, so "3" for 3',
            lambda player, dice, category, card: (player, dice, str(category), card),
        ),
    },
    explain=explain,
    shrink=shrink,
)
