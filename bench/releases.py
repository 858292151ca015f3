"""The judge beside an earlier release of itself."""

import argparse
from collections.abc import Iterator

from bench import workloads
from bench.measure import Command, Figure, challenges_with_cases, judge, medians, ratio, write
from judge.challenge.catalog import BUNDLED


def _against_release(options: argparse.Namespace, command: Command, rounds: int) -> list[float]:
    return medians(command, command.run_by(options.release), rounds=rounds)


def release(options: argparse.Namespace) -> Iterator[Figure]:
    runs = [
        judge("run", name, BUNDLED / "solutions" / name / "house.py")
        for name in challenges_with_cases()
    ]
    times = zip(*(_against_release(options, run, 9) for run in runs), strict=True)
    yield ratio("The five default runs of a Python function / 23acd25", list(map(sum, times)))
    programs = {**workloads.RPS_PROGRAMS, "vyxal": (BUNDLED / "solutions/rps/house.vy").read_text()}
    for language, source in programs.items():
        if not options.language or language in options.language:
            run = judge("run", "rps", write("program", source), "-l", language)
            times_taken = _against_release(options, run, 1 if language == "raku" else 3)
            yield ratio(f"Default `rps` run of a program in `{language}` / 23acd25", times_taken)
