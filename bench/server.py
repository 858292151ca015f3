"""What `judge serve` costs, and how it bears a crowd. All is on loopback."""

import argparse
import contextlib
import http.client
import json
import os
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from bench.measure import JUDGE, Figure, judge, ratio, resident_megabytes, write
from judge.challenge.catalog import BUNDLED
from judge.server.invitations import Invitations
from judge.workspace.settings import Workspace

_CASES = "".join(f"  - {{input: [{n}], expected: {2 * n}}}\n" for n in range(5))
_DOUBLE = f"input: {{n: integer}}\noutput: integer\nlimits: {{time: 1}}\ncases:\n{_CASES}"
_RIGHT, _HANGING = "lambda n:n*2", "while 1:0"
_FLOOD = 20
_PAUSE_SECONDS = 0.05


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--authors", type=int, default=30, help="of the server's crowd")
    parser.add_argument("--runs", type=int, default=2000, help="over which its memory is watched")


class _Client:
    def __init__(self, port: int, authors: list[str]) -> None:
        self._port = port
        invitations = Invitations(Workspace())
        self._tokens = {author: invitations.invite(author) for author in authors}

    def _ask(self, method: str, path: str, **options: Any) -> tuple[int, bytes]:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request(method, path, **options)
            response = connection.getresponse()
            return response.status, response.read()

    def send(self, author: str, path: str, code: str, language: str = "python") -> str:
        """The verdict, or else the status."""
        status, body = self._ask(
            "POST",
            f"/api/challenges/{path}",
            body=json.dumps({"language": language, "code": code}),
            headers={"Authorization": f"Bearer {self._tokens[author]}"},
        )
        return str(json.loads(body)["results"][0]["verdict"] if status == 200 else status)

    def must_pass(self, author: str, path: str, code: str, language: str = "python") -> None:
        if (verdict := self.send(author, path, code, language)) != "pass":
            sys.exit(f"{path} gave {verdict}.")

    def page_seconds(self) -> float:
        time.sleep(_PAUSE_SECONDS)
        began = time.perf_counter()
        if (status := self._ask("GET", "/challenges/double.html")[0]) != 200:
            sys.exit(f"The page gave {status}.")
        return time.perf_counter() - began


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _cost(client: _Client, author: str, rounds: int) -> Figure:
    entry = BUNDLED / "solutions/rps/house.py"
    served = partial(client.must_pass, author, "rps/run", entry.read_text())
    times = [(_seconds(served), judge("run", "rps", entry).run()) for _ in range(rounds)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    return ratio("A run through the server / `judge run`", medians)


def _crowd(client: _Client, flooder: str, others: list[str]) -> Iterator[Figure]:
    idle = statistics.median(client.page_seconds() for _ in range(41))
    start = threading.Barrier(_FLOOD + len(others))

    def submit(author: str, code: str) -> str:
        start.wait()
        return client.send(author, "double/submit", code)

    with ThreadPoolExecutor(start.parties) as pool:
        flood = [pool.submit(submit, flooder, _HANGING) for _ in range(_FLOOD)]
        entries = [pool.submit(submit, author, _RIGHT) for author in others]
        pages = [client.page_seconds()]
        while not all(each.done() for each in entries):
            pages.append(client.page_seconds())
    if odd := {each.result() for each in flood} - {"timeout", "429"}:
        sys.exit(f"The flood got {odd}.")
    files = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD"], text=True)
    lost = [author for author in others if f"solutions/double/{author}.py" not in files.split()]
    if lost or {each.result() for each in entries} != {"pass"}:
        sys.exit(f"Lost: {lost}. Verdicts: {[each.result() for each in entries]}.")
    what = "Of the authors beside a flood, the share with a verdict and a committed entry"
    yield Figure(what, 1 - len(lost) / len(others), f"{len(others)} authors", more_is_better=True)
    busy = statistics.median(pages)
    detail = f"{busy * 1000:.1f} ms / {idle * 1000:.1f} ms; the slowest {max(pages) * 1000:.0f} ms"
    yield Figure("A served page in that crowd / when idle", busy / idle, detail)


def _memory(client: _Client, authors: list[str], runs: int, pid: int) -> Figure:
    """Read after each tenth of the runs. Job processes are replaced now and then, so the halves'
    peaks are compared."""
    # Perl starts in a third of the time that Python takes, which keeps this part short.
    run = partial(client.must_pass, path="double/run", code="print<>*2", language="perl")
    readings = []
    with ThreadPoolExecutor(2) as pool:
        for tenth in range(10):
            numbers = range(runs * tenth // 10, runs * (tenth + 1) // 10)
            senders = (authors[number % len(authors)] for number in numbers)
            list(pool.map(run, senders))
            readings.append(resident_megabytes(pid))
    early, late = max(readings[:5]), max(readings[5:])
    what = "The server's memory, in the second half of its runs / the first"
    return Figure(what, late / early, f"{late:.0f} / {early:.0f} MB over {runs:,} runs")


def server(options: argparse.Namespace) -> Iterator[Figure]:
    os.environ["XDG_STATE_HOME"] = str(Path("state").resolve())
    write("cases/double.yaml", _DOUBLE)
    subprocess.run(["git", "init", "--quiet"], check=True)
    authors = [f"author{number}" for number in range(max(2, options.authors))]
    command = [*JUDGE, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (port := re.search(r":(\d+)/", process.stdout.readline())):
                sys.exit("The server did not start.")
            client = _Client(int(port[1]), authors)
            flooder, *others = authors
            yield _cost(client, flooder, options.rounds or 11)
            yield from _crowd(client, flooder, others)
            yield _memory(client, authors, options.runs, process.pid)
        finally:
            process.terminate()
