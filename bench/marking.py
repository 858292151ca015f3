"""Marking a class, against a shell loop over `judge run`."""

import argparse
from collections.abc import Iterator

from bench.measure import JUDGE, Command, Figure, judge, medians, ratio, write
from judge.challenge.catalog import BUNDLED

_EXERCISES = ("scorecard-play", "scorecard-winner")
_STUDENTS = 100
# Half of the class is right. The rest make one of these slips.
_SLIPS = (
    (">= 4", "== 4"),
    (">= BONUS_FROM", "> BONUS_FROM"),
    ("[2, 3]", "[3, 2]"),
    ("max(t", "min(t"),
)
_LOOP = 'for file in class/*; do for name in "$@"; do "$0" run "$name" "$file"; done; done; true'


def marking(_: argparse.Namespace) -> Iterator[Figure]:
    right = "".join((BUNDLED / "solutions" / x / "reference.py").read_text() for x in _EXERCISES)
    for number in range(_STUDENTS):
        source = right.replace(*_SLIPS[number // 2 % len(_SLIPS)]) if number % 2 else right
        write(f"class/{number}.py", f"# Student {number}\n{source}")
    whole = judge("mark", "class", *_EXERCISES, "--csv", "marks.csv", "--feedback", "feedback")
    times = medians(whole, Command(["sh", "-c", _LOOP, *JUDGE, *_EXERCISES]), rounds=1)
    yield ratio("Marking 100 students on both scorecards / a shell loop", times)
