"""Packs a team's packed contest entries anew, from their plain text, and judges the results."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Figure, judge
from judge.shave.python.packing import pack
from judge.shave.python.unpacking import unpack

# About two seconds' worth for an entry of 400 bytes.
EFFORT = 2000


def packing(options: argparse.Namespace) -> Iterator[Figure]:
    if not options.contest:
        return
    tasks, entries = options.contest
    Path("packed").mkdir()
    count = ours = theirs = 0
    began = time.process_time()
    for entry in sorted(entries.glob("task*.py")):
        submitted = entry.read_bytes()
        if (plain := unpack(submitted)) is None:
            continue
        packed = pack(plain, 0, EFFORT, lambda: False) or plain
        Path("packed", entry.name).write_bytes(packed)
        judge("import", "arc", tasks / f"{entry.stem}.json").run()
        count, ours, theirs = count + 1, ours + len(packed), theirs + len(submitted)
    if not count:
        return
    seconds = (time.process_time() - began) / count
    judge("score", "packed").run()
    detail = f"{ours:,} / {theirs:,} bytes, in {seconds:.1f} s an entry"
    yield Figure(f"{count} entries packed anew / as submitted", ours / theirs, detail, margin=1.01)
