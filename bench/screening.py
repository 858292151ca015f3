"""How fast variants of a Python function are screened, against a loop that only runs them."""

import argparse
import contextlib
import statistics
import time
from collections.abc import Iterator
from random import Random

from bench.measure import Figure
from judge.challenge.catalog import BUNDLED, Catalog
from judge.engine.plan import Plan, Selection
from judge.execution.batch import open_batch
from judge.execution.facts import Call, Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.grading.grader import JudgingOptions
from judge.judging import judge, screen
from judge.languages.registry import Languages
from judge.model.records import Limits, Pins
from judge.variants.tokens import tokens

_VARIANTS, _ROUNDS = 20_000, 3
# Changed code runs only in the sandbox, so the loop is a solution too, and times itself.
_BARE_LOOP = b"""\
import signal, time, warnings
warnings.simplefilter("ignore")
signal.signal(signal.SIGVTALRM, lambda *_: 1 / 0)

def loop(original, variants, cases):
    function = eval(original)
    cases = [(given, function(*given)) for given in cases]
    began = time.perf_counter()
    for variant in variants:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.015)
            function = eval(compile(variant, "", "eval"), {})
            for place, (given, answer) in enumerate(cases):
                if function(*given) != answer:
                    cases.insert(0, cases.pop(place))
                    break
        except Exception:
            pass
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return time.perf_counter() - began
"""


def _variants(source: str) -> list[str]:
    """Each has one or two tokens dropped, or replaced with others of the source."""
    rng, parts, found = Random(0), tokens(source), set[str]()
    while len(found) < _VARIANTS:
        changed = parts.copy()
        for _ in range(rng.randint(1, 2)):
            changed[rng.randrange(len(parts))] = rng.choice(["", rng.choice(parts)])
        found.add("".join(changed))
    return rng.sample(sorted(found), _VARIANTS)


def screening(_: argparse.Namespace) -> Iterator[Figure]:
    host, python = Host.of(Sandbox("require"), {}), Languages().named("python")
    source = (BUNDLED / "solutions/rps/house.py").read_text()
    solution, variants = Solution("house", source.encode(), python), _variants(source)
    with contextlib.closing(Plan(Catalog(None).load("rps"), Selection(), host)) as plan:
        pins = judge(plan, solution, Pins(), host, JudgingOptions()).convention
        cases = plan.challenge.convert(pins.input, plan.opening[0])
        screened, bare = [], []
        for _round in range(_ROUNDS):
            with screen(plan, solution, pins, host) as opened:
                began = time.perf_counter()
                opened.sift([variant.encode() for variant in variants])
                screened.append(_VARIANTS / host.jobs / (time.perf_counter() - began))
            with (
                Runner(Solution("loop", _BARE_LOOP, python), Limits(), host) as runner,
                open_batch(runner, Call.of_function(120, "loop")) as batch,
            ):
                (event,) = batch.run([(source, variants, cases)])
                assert isinstance(event, list), event
                bare.append(_VARIANTS / float(event[0]))
    ours, theirs = statistics.median(screened), statistics.median(bare)
    detail = f"{ours:,.0f} / {theirs:,.0f} a second"
    yield Figure(
        "Variants screened on each core / a bare loop", ours / theirs, detail, more_is_better=True
    )
