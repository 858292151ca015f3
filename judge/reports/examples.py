"""Chooses a challenge's examples, and lays each out whole. No hidden case gets past this module."""

import itertools
from typing import Any, NamedTuple

from judge.challenge.casefile import CaseFile
from judge.engine import outcomes
from judge.model.records import Case
from judge.model.values import spell
from judge.reports.inert import visible

_LINE_WIDTH, _VALUE_WIDTH = 72, 62
_MOST, _MOST_LINES = 12, 56
# Examples are never shortened, so one that is larger than this is skipped.
_LARGEST = 50_000
_INDENT = "  "


class ShownCase(NamedTuple):
    name: str
    given: list[tuple[str, list[str]]]
    """Each argument's name and lines."""
    expected: list[str]
    line: str
    """All of it on one line, if it fits."""

    @property
    def height(self) -> int:
        return 1 if self.line else sum(len(lines) for _, lines in self.given) + len(self.expected)


def public_cases(file: CaseFile) -> list[Case]:
    return [case for case in file.cases if not case.hidden]


def _is_grid(value: Any) -> bool:
    if not isinstance(value, list) or len(value) < 2:
        return False
    is_numbers = all(isinstance(row, list) and set(map(type, row)) == {int} for row in value)
    is_drawing = len(value) > 2 and all(isinstance(row, str) for row in value)
    return (is_numbers or is_drawing) and len({*map(len, value)}) == 1 and len(value[0]) > 2


def _literal(value: Any, width: int) -> list[str]:
    """A grid has a line for each row, and other lists fill their lines."""
    line, is_grid = spell(value), _is_grid(value)
    if not isinstance(value, list | dict) or not value or (len(line) <= width and not is_grid):
        return [line]
    if is_grid:
        rows = [f"{spell(row)}," for row in value]
    else:
        keys = [f"{spell(key)}: " for key in value] if isinstance(value, dict) else [""]
        items = value.values() if isinstance(value, dict) else value
        rows, has_room = [], False
        for key, item in zip(itertools.cycle(keys), items, strict=False):
            part = _literal(item, width - len(_INDENT) - len(key))
            if part[1:]:
                part = _literal(item, width - len(_INDENT))
                part = part if part[1:] else [part[0][0], _INDENT + part[0][1:-1], part[0][-1]]
            part[0] = key + part[0]
            part[-1] += ","
            if has_room and not part[1:] and len(f"{_INDENT}{rows[-1]} {part[0]}") <= width:
                rows[-1] += f" {part[0]}"
            else:
                rows += part
            has_room = not part[1:]
    rows[-1] = rows[-1].removesuffix(",")
    return [line[0], *(_INDENT + row for row in rows), line[-1]]


def lay_out(value: Any) -> list[str]:
    """Text of several lines is shown as it is, between quotes on lines of their own."""
    if isinstance(value, str) and "\n" in value.strip("\n"):
        return ['"""', *map(visible, value.split("\n")), '"""']
    return list(map(visible, _literal(value, _VALUE_WIDTH)))


def _example(case: Case, file: CaseFile) -> ShownCase:
    given = list(zip(file.arguments, map(lay_out, case.input), strict=True))
    expected = lay_out(case.expected)
    line = f"{', '.join(lines[0] for _, lines in given)} -> {expected[0]}".lstrip()
    fits = (
        len(line) <= _LINE_WIDTH and not expected[1:] and not any(lines[1:] for _, lines in given)
    )
    return ShownCase(case.name, given, expected, line if fits else "")


def choose(file: CaseFile) -> list[ShownCase]:
    """One of each outcome, and then the outcomes take turns while there is room."""
    piles: dict[object, list[tuple[int, Case]]] = {}
    for place, case in enumerate(public_cases(file)):
        pile = piles.setdefault(outcomes.of_answer(file.rule, case.expected), [])
        if len(pile) < _MOST and len(spell([case.input, case.expected])) <= _LARGEST:
            pile.append((place, case))
    chosen: dict[int, ShownCase] = {}
    height = 0
    for turn, cases in enumerate(itertools.zip_longest(*piles.values())):
        for place, case in filter(None, cases):
            example = _example(case, file)
            if turn == 0 or (len(chosen) < _MOST and height + example.height <= _MOST_LINES):
                chosen[place] = example
                height += example.height
    return [chosen[place] for place in sorted(chosen)]
