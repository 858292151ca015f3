"""What the freedoms of `io: open` cost a golfer, and what a hang does."""

import argparse
from collections.abc import Iterator

from bench.measure import Figure, judge, medians, ratio, write

_LIMIT = 3
_CASE_FILE = """\
io: open
input: {text: text, n: integer}
output: text
cases:
  - {input: [golf, 1], expected: olfg}
  - {input: [fairway, 4], expected: wayfair}
"""
_HOOKS = """\
from judge.authoring import Hooks

def generate(rng):
    while True:
        text = "".join(rng.choices("abcdefgh", k=rng.randint(2, 20)))
        yield text, rng.randrange(len(text))

hooks = Hooks(generate=generate)
"""
_PLAIN = "lambda s,n:s[n:]+s[:n]"
_FREE = "lambda n,s:''.join(s[n:]+[]+s[:n])"
# It is wrong at once under every convention, so none is spared a try.
_WRONG = "lambda *a:a[0]"


def freedoms(_: argparse.Namespace) -> Iterator[Figure]:
    write("cases/rotate.yaml", _CASE_FILE)
    write("cases/rotate.py", _HOOKS)
    write("solutions/rotate/reference.py", _PLAIN)
    declared, plain, free, wrong = medians(
        judge("run", "rotate", write("plain.py", _PLAIN), "--io", "declared"),
        judge("run", "rotate", "plain.py"),
        judge("run", "rotate", write("free.py", _FREE)),
        judge("run", "rotate", write("wrong.py", _WRONG), code=1),
        rounds=15,
    )
    yield ratio("Open / declared, a function in the default format", [plain, declared])
    yield ratio("The same, with swapped arguments and characters", [free, declared])
    yield ratio("A wrong function, with every freedom tried / a pass", [wrong, plain])


def hanging(_: argparse.Namespace) -> Iterator[Figure]:
    for what, source in ("always hangs", "while 1:0"), ("reads, then hangs", "input()\nwhile 1:0"):
        seconds = judge("run", "modten", write("hangs.py", source), code=1).run()
        yield ratio(f"A ModTen program that {what} / the limit", [seconds, _LIMIT])
