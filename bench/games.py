"""What a round trip for each turn costs an interactive challenge."""

import argparse
import sys
from collections.abc import Iterator

from bench.measure import Command, Figure, judge, medians, write
from judge.challenge.catalog import BUNDLED

_NAME = "house-of-cards-bot"
# The same referee, deals and function as in the judge's run, in one process.
_BARE_LOOP = """\
import runpy, sys
from random import Random

hooks = runpy.run_path(sys.argv[1])["hooks"]
{load}
won = 0
for number in range(1, 1001):
    game = hooks.referee.play(Random(f"0:{{number}}"))
    card, houses = next(game)
    try:
        while True:
            card, houses = game.send(bot(card, {houses}))
    except StopIteration as end:
        won += end.value.won
sys.exit(won < 500)
"""
_BOTS = {
    "reference.py": ('bot = runpy.run_path(sys.argv[2])["choose"]', "houses"),
    "house.py": ("bot = eval(open(sys.argv[2]).read())", "[total for total, _ in houses]"),
}


def games(_: argparse.Namespace) -> Iterator[Figure]:
    for name, (load, houses) in _BOTS.items():
        bot = BUNDLED / "solutions" / _NAME / name
        loop = write("loop.py", _BARE_LOOP.format(load=load, houses=houses))
        bare = Command([sys.executable, loop, BUNDLED / "cases" / f"{_NAME}.py", bot])
        judged, alone = medians(judge("run", _NAME, bot), bare, rounds=5)
        what = f"1,000 games of {name} / (3 bare loops + 1 s)"
        yield Figure(what, judged / (3 * alone + 1), f"{judged:.3f} s; a loop {alone:.3f} s")
