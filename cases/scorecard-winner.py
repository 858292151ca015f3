"""Yacht, the winner: cards on which a single point, or the bonus, decides."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from judge.authoring import Hooks, IllegalInput, Input

Sheet = dict[str, dict[str, dict[Any, int]]]
Card = dict[str, Sheet]
Seat = tuple[int, int]
"""A player's total, and the sum of their boxes 1 to 6."""

UPPER, LOWER = "regra_simples", "regra_avancada"
SECTIONS: dict[str, tuple[int | str, ...]] = {
    UPPER: (1, 2, 3, 4, 5, 6),
    LOWER: (
        "sem_combinacao",
        "quadra",
        "full_house",
        "sequencia_baixa",
        "sequencia_alta",
        "cinco_iguais",
    ),
}
BONUS, BONUS_FROM = 35, 63
TIE = "empate"
NAMES = (
    *("Teresa", "Jorge", "Ana", "bia", "Rui", "Vitor"),
    *("João", "Conceição", "Érica", "Ana Luísa", "Zé Maria", "Maria do Céu"),
)


def bonus_for(upper: int) -> int:
    return BONUS if upper >= BONUS_FROM else 0


def section_sum(sheet: Sheet, section: str) -> int:
    return sum(sheet["pontos"][section].values())


def total_of(sheet: Sheet) -> int:
    upper = section_sum(sheet, UPPER)
    return upper + bonus_for(upper) + section_sum(sheet, LOWER)


def sheet_of(upper: list[int], lower: list[int]) -> Sheet:
    return {
        "pontos": {
            UPPER: dict(zip(SECTIONS[UPPER], upper, strict=True)),
            LOWER: dict(zip(SECTIONS[LOWER], lower, strict=True)),
        }
    }


def six_parts(rng: Random, points: int) -> list[int]:
    cuts = sorted(rng.choices(range(points + 1), k=5))
    return [high - low for low, high in itertools.pairwise([0, *cuts, points])]


def card_of(rng: Random, seats: list[Seat]) -> Card:
    return {
        name: sheet_of(six_parts(rng, upper), six_parts(rng, total - upper - bonus_for(upper)))
        for name, (total, upper) in zip(rng.sample(NAMES, len(seats)), seats, strict=True)
    }


def seat_with(rng: Random, total: int) -> Seat:
    upper = rng.randint(55, 70) if rng.random() < 0.5 else rng.randint(0, 105)
    if upper + bonus_for(upper) > total:
        upper = rng.randint(0, min(total, BONUS_FROM - 1))
    return total, upper


def table(rng: Random, players: int, leaders: tuple[int, ...], top: int = 0) -> list[Seat]:
    """The leaders' seats share the top total, and the others' totals all differ."""
    top = top or rng.randint(40, 330)
    gaps = rng.sample(range(1, rng.choice((players + 1, 40))), players)
    return [seat_with(rng, top if seat in leaders else top - gaps[seat]) for seat in range(players)]


def boundaries(rng: Random) -> Iterator[list[Seat]]:
    for players in range(1, 7):
        for size in 1, 2:
            for leaders in itertools.combinations(range(players), size):
                yield table(rng, players, leaders)
        for size in range(3, players + 1):
            yield table(rng, players, tuple(rng.sample(range(players), size)))

    # One point either way pins both where the bonus starts and its size. 126 would earn a
    # second bonus from a solution that divides by 63.
    for upper, rival, lead in itertools.product((62, 63, 64, 126), (40, 80), (-1, 0, 1)):
        for order in 1, -1:
            total = rng.randint(170, 260)
            yield [(total + lead, upper), (total, rival + rng.randint(-9, 9))][::order]
    for upper, rival in itertools.permutations((62, 63, 64), 2):
        for lead in -1, 0, 1:
            total = rng.randint(110, 260)
            yield rng.sample([(total + lead, upper), (total, rival), seat_with(rng, total - 2)], 3)

    # Totals that sort wrongly as text or overflow a byte, and cards with no points at all.
    for top in 10, 100, 256:
        for order in 1, -1:
            yield [seat_with(rng, top), seat_with(rng, top - 1)][::order]
    for totals in (0,), (0, 0), (0, 1), (1, 0):
        yield [seat_with(rng, total) for total in totals]


def one_box_cards(rng: Random) -> Iterator[Card]:
    """For each box, a card on which a point in that box is the whole lead."""
    for section, keys in SECTIONS.items():
        for key in keys:
            upper, lower = six_parts(rng, rng.randint(20, 60)), six_parts(rng, rng.randint(20, 150))
            card = {name: sheet_of(upper, lower) for name in rng.sample(NAMES, 2)}
            card[rng.choice(list(card))]["pontos"][section][key] += 1
            yield card


def generate(rng: Random) -> Iterator[Input]:
    cards = [*(card_of(rng, seats) for seats in boundaries(rng)), *one_box_cards(rng)]
    rng.shuffle(cards)
    for card in cards:
        yield (card,)
    while True:
        players = rng.randint(1, 6)
        leaders = tuple(rng.choices(range(players), k=rng.choice((1, 1, 1, 2, 3))))
        yield (card_of(rng, table(rng, players, leaders)),)


def validate(card: Card) -> None:
    if not card:
        raise IllegalInput("a card has at least one player")
    if TIE in card:
        raise IllegalInput(f"no player may be named {TIE!r}, which stands for a tie")
    for name, sheet in card.items():
        for section, keys in SECTIONS.items():
            if sheet["pontos"][section].keys() != set(keys):
                raise IllegalInput(
                    f"{section} of {name!r} must have exactly the boxes {', '.join(map(str, keys))}"
                )
    totals = {name: total_of(sheet) for name, sheet in card.items()}
    top = max(totals.values())
    holder: dict[int, str] = {}
    for name, total in totals.items():
        if total < top and holder.setdefault(total, name) != name:
            raise IllegalInput(
                f"a tie below the top is not allowed, but {holder[total]!r} and {name!r} "
                f"both have {total}"
            )


def explain(card: Card) -> str:
    width = max(map(len, ["player", *card]))
    row = "{:<{width}}{:>8}{:>7}{:>10}{:>7}".format
    lines = [row("player", "1 to 6", "bonus", "advanced", "total", width=width)]
    for name, sheet in card.items():
        upper, lower = section_sum(sheet, UPPER), section_sum(sheet, LOWER)
        lines.append(row(name, upper, bonus_for(upper), lower, total_of(sheet), width=width))
    top = max(map(total_of, card.values()))
    leaders = [name for name, sheet in card.items() if total_of(sheet) == top]
    if len(leaders) == 1:
        lines.append(f"{leaders[0]} alone has the highest total, {top}.")
    else:
        lines.append(f"{len(leaders)} players share the highest total, {top}: {TIE}.")
    return "\n".join(lines)


def shrink(card: Card) -> Iterator[Input]:
    """Yields fewer players, then fewer filled boxes, then fewer points."""
    ranked = sorted(card, key=lambda name: total_of(card[name]), reverse=True)
    groups = [ranked[:1], ranked[:2], *([n for n in ranked if n != gone] for gone in ranked[::-1])]
    for group in dict.fromkeys(map(tuple, groups)):
        if 0 < len(group) < len(card):
            yield ({name: card[name] for name in card if name in group},)

    def rebuilt(upper_cut: int, lower_cut: int) -> Card:
        return {
            name: sheet_of(
                [0] * 5 + [section_sum(sheet, UPPER) - upper_cut],
                [section_sum(sheet, LOWER) - lower_cut] + [0] * 5,
            )
            for name, sheet in card.items()
        }

    def weight(card: Card) -> tuple[int, int]:
        sections = [section for sheet in card.values() for section in sheet["pontos"].values()]
        points = [abs(box) for section in sections for box in section.values() if box]
        return len(points), sum(points)

    # Taking the same from everyone keeps the margins, which are what a failure rests on.
    upper, lower = (min(section_sum(sheet, key) for sheet in card.values()) for key in SECTIONS)
    cuts = [(upper, lower), (0, lower), (upper, 0), (0, 0), (upper // 2, 0), (0, lower // 2)]
    for cut in dict.fromkeys(cuts):
        if weight(simpler := rebuilt(*cut)) < weight(card):
            yield (simpler,)
    for section, keys in SECTIONS.items():
        for key in keys:
            least = min(sheet["pontos"][section][key] for sheet in card.values())
            if least > 0:
                yield ({name: less(sheet, section, key, least) for name, sheet in card.items()},)


def less(sheet: Sheet, section: str, key: int | str, points: int) -> Sheet:
    sections = {name: dict(boxes) for name, boxes in sheet["pontos"].items()}
    sections[section][key] -= points
    return {"pontos": sections}


hooks = Hooks(
    generate=generate,
    cases=250,
    validate=validate,
    default_format="card",
    explain=explain,
    shrink=shrink,
)
