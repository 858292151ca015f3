"""Whether an audit finds a hole in a bundled challenge."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator

from bench.measure import Figure, challenges_with_cases, judge


def holes_in(name: str) -> Figure:
    done = subprocess.run(judge("audit", name, "--format", "json").words, capture_output=True)
    if not done.stdout:
        sys.exit(done.stderr.decode())
    report = json.loads(done.stdout)
    detail = "{caught:,} of {tried:,} changes caught, {undecided:,} undecided"
    return Figure(f"Holes in {name}", len(report["holes"]), detail.format(**report["changes"]))


def audit(_: argparse.Namespace) -> Iterator[Figure]:
    return map(holes_in, challenges_with_cases())
