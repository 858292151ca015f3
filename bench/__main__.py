"""Runs the benchmark on two cores, in a temporary folder, and prints a Markdown table."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import server, shave, workloads
from bench.audit import audit
from bench.freedoms import freedoms, hanging
from bench.games import games
from bench.languages import languages, sample, wrong_functions
from bench.marking import marking
from bench.measure import (
    Command,
    Figure,
    challenges_with_cases,
    full_path,
    judge,
    medians,
    ratio,
    sandboxed_python,
    write,
)
from bench.packing import packing
from bench.recorded import has_regressed, recorded
from bench.releases import release
from bench.screening import screening
from judge.challenge.catalog import BUNDLED, Catalog

PINNED = ("--as", "function", "--input", "hands", "--result", "return", "--output", "sign")
PROGRAM_CASES = 1500


def function_run(*words: str) -> Command:
    return judge("run", "modten", write("function.py", workloads.FUNCTION), *words)


def exhaustive(options: argparse.Namespace) -> Iterator[Figure]:
    whole = function_run("--exhaustive")
    bare = Command([sys.executable, write("bare.py", workloads.BARE_LOOP)])
    first = whole.without_cache()
    in_c = judge("run", "modten", write("function.c", sample("c", "modten")), "--exhaustive")
    cold, cached, compiled, loop, old = medians(
        first, whole, in_c, bare, whole.run_by(options.first_release), rounds=options.rounds or 3
    )
    yield ratio("All ModTen deals, on a first run / a bare loop", [cold, loop])
    yield ratio("All ModTen deals, on a first run / 519adf2", [cold, old])
    yield ratio("With the reference's answers cached / a bare loop", [cached, loop])
    yield ratio("The same for a C function / a bare Python loop", [compiled, loop])
    hooks = (BUNDLED / "cases/modten.py").read_text()
    hooks += "\nimport dataclasses\n_tenth = lambda: itertools.islice(all_deals(), 133)\n"
    hooks += "hooks = dataclasses.replace(hooks, domain=Domain('deals', 133 * 4900, _tenth))\n"
    write("cases/tenth.py", hooks)
    write("cases/tenth.yaml", (BUNDLED / "cases/modten.yaml").read_text())
    write("solutions/tenth/reference.py", (BUNDLED / "solutions/modten/reference.py").read_text())
    peak, tenth = (
        first.profile()[1],
        judge("run", "tenth", "function.py", "--exhaustive").profile()[1],
    )
    yield Figure("The largest process of that first run, MB", peak)
    yield Figure("The same / at a tenth of the deals", peak / tenth, f"{peak:.0f} / {tenth:.0f} MB")


def default_runs(_: argparse.Namespace) -> Iterator[Figure]:
    start = Command([sys.executable, "-c", "pass"])
    for name in challenges_with_cases():
        run = judge("run", name, BUNDLED / "solutions" / name / "house.py")
        yield ratio(f"Default run of {name} / a Python start", medians(run, start, rounds=15))


def detection(_: argparse.Namespace) -> Iterator[Figure]:
    times = medians(function_run(), function_run(*PINNED), rounds=21)
    yield ratio("Detected / pinned, in the default format", times)
    house = ("run", "modten", str(BUNDLED / "solutions/modten/house.py"))
    pinned = [word.replace("hands", "hand-words") for word in PINNED]
    times = medians(judge(*house), judge(*house, *pinned), rounds=21)
    yield ratio("Detected / pinned, in the seventh format", times)

    log = Path("inputs.log").resolve()
    program = write("logs.pl", workloads.LOGGING_PROGRAM.format(log=log))
    judge("run", "modten", program, "--sandbox", "off").run()
    inputs = Counter(log.read_text().split("\n")[:-1])
    # Only the tried deals appear in several renderings. A deal is known by its characters.
    renderings = Counter("".join(sorted(re.findall("[2-9JQKAcdhs]", line))) for line in inputs)
    tried = max(renderings.values())
    # The full run has 615 cases, and repeats four of them.
    extra = inputs.total() - 619
    # To be loaded once with no input, in search of a function, is no rendering.
    extra -= min(1, inputs["|"])
    yield Figure("A program's runs for each rendering tried", extra / tried, f"{extra} / {tried}")


def failures(_: argparse.Namespace) -> Iterator[Figure]:
    pairs = {
        "function": (workloads.WRONG_FUNCTION, workloads.FUNCTION),
        "program": (workloads.WRONG_PROGRAM, workloads.PROGRAM),
    }
    for kind, (wrong, right) in pairs.items():
        failing = judge("run", "modten", write("wrong.py", wrong), code=1)
        times = medians(failing, judge("run", "modten", write("right.py", right)), rounds=7)
        yield ratio(f"Failure / pass, ModTen {kind}", times)
    folder = BUNDLED / "solutions/house-of-cards"
    failing = judge("run", "house-of-cards", folder / "wrong/joker-keeps-the-pile.py", code=1)
    passing = judge("run", "house-of-cards", folder / "house.py")
    yield ratio("Failure / pass, House of Cards", medians(failing, passing, rounds=7))


def sandbox(_: argparse.Namespace) -> Iterator[Figure]:
    modes = ("require", "off")
    times = medians(*(function_run("--sandbox", mode) for mode in modes), rounds=31)
    yield ratio("Sandbox on / off, Python function", times)
    words = ("run", "modten", str(write("program.c", workloads.C_PROGRAM)), "--cases", "985")
    times = medians(*(judge(*words, "--sandbox", mode) for mode in modes), rounds=31)
    yield ratio("Sandbox on / off, 1,000 cases of C", times)


def _write_oj_cases(folder: str, count: int) -> None:
    challenge = Catalog(None).load("modten")
    generated = challenge.generate(0)
    inputs = [case.input for case in challenge.file.cases]
    inputs += [next(generated) for _ in range(count - len(inputs))]
    lines = "".join(json.dumps(given) + "\n" for given in inputs)
    solve = judge("solve", "modten", "--jsonl").words
    answers = subprocess.run(solve, input=lines, capture_output=True, text=True, check=True).stdout
    for number, (given, answer) in enumerate(zip(inputs, answers.split(), strict=True)):
        write(f"{folder}/{number}.in", "".join(" ".join(hand) + "\n" for hand in given))
        write(f"{folder}/{number}.out", json.loads(answer) + "\n")


def peer(options: argparse.Namespace) -> Iterator[Figure]:
    # A fresh record of the newest versions keeps oj from looking for updates.
    known = {"time": int(time.time()), "version": "0"}
    packages = dict.fromkeys(("online-judge-tools", "online-judge-api-client"), known)
    write("cache/online-judge-tools/pypi.json", json.dumps(packages))
    _write_oj_cases("many", PROGRAM_CASES)
    _write_oj_cases("published", 15)
    python = f"{sys.executable} {write('program.py', workloads.PROGRAM)}"
    subprocess.run(["gcc", write("program.c", workloads.C_PROGRAM), "-o", "program"], check=True)

    def oj(folder: str, command: str) -> Command:
        return Command([options.oj, "test", "-j", "2", "-d", folder, "-c", command])

    more = ("--cases", str(PROGRAM_CASES - 15), "--sandbox", "require")
    for name, source, command in (
        ("Python", "program.py", python),
        ("C", "program.c", "./program"),
    ):
        times = medians(
            oj("many", command),
            judge("run", "modten", source, *more).without_cache("builds"),
            rounds=options.rounds or 3,
        )
        yield ratio(f"oj / judge, 1,500 cases of a {name} program", times)._replace(
            more_is_better=True
        )
    times = medians(function_run("--sandbox", "require"), oj("published", python), rounds=11)
    yield ratio("Default run of a function / oj on the 15 published cases", times)


def scaling(_: argparse.Namespace) -> Iterator[Figure]:
    write("sum.py", "lambda a,b:a+b")
    runs: dict[str, list[tuple[float, float]]] = {"generated": [], "published": []}
    for count in (100_000, 10_000):
        cases = "".join(f"  - {{input: [{n}, 7], expected: {n + 7}}}\n" for n in range(count))
        write(
            f"cases/sum{count}.yaml",
            f"input: {{a: integer, b: integer}}\noutput: integer\ncases:\n{cases}",
        )
        runs["published"].append(judge("run", f"sum{count}", "sum.py").profile())
        runs["generated"].append(function_run("--cases", str(count)).profile())
    for kind, (many, few) in runs.items():
        yield ratio(f"Time, 100,000 / 10,000 {kind} cases", [many[0], few[0]])
        detail = f"{many[1]:.0f} / {few[1]:.0f} MB"
        yield Figure(f"Memory, 100,000 / 10,000 {kind} cases", many[1] / few[1], detail)
    Path("crowded/cases").mkdir(parents=True)
    for number in range(400):
        shutil.copy("cases/sum10000.yaml", f"crowded/cases/task{number}.yaml")
    words = function_run().words
    inside = Command(["env", "-C", "crowded", *words[:3], "../function.py"])
    outside = Command(["env", "-C", ".", *words])
    yield ratio(
        "Default run among 400 challenges / among a few", medians(inside, outside, rounds=31)
    )


def contest(options: argparse.Namespace) -> Iterator[Figure]:
    if not options.contest:
        return
    tasks, entries = options.contest
    chosen = sorted(entries.glob("task*.py"))[:100]
    Path("first").mkdir()
    for entry in chosen:
        judge("import", "arc", tasks / f"{entry.stem}.json").run()
        shutil.copy(entry, "first")
    loop = write("loop.py", workloads.CONTEST_LOOP)
    plain = sum(sandboxed_python(loop, e, tasks / f"{e.stem}.json").run() for e in chosen)
    seconds, peak = judge("score", "first").profile()
    yield ratio("Scoring 100 contest tasks / a plain loop", [seconds, plain])
    yield Figure("Its largest process, MB", peak)


PARTS: dict[str, Callable[[argparse.Namespace], Iterator[Figure]]] = {
    part.__name__: part
    for part in (
        *(default_runs, detection, failures, freedoms, hanging, release),
        *(languages, wrong_functions, games, marking),
        *(sandbox, peer, exhaustive, scaling, screening, contest, packing, audit),
        server.server,
        *(shave.shave_python, shave.shave_everyday, shave.shave_javascript, shave.shave_contest),
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--oj", type=full_path, default="oj", help="the peer's command")
    parser.add_argument("--release", type=full_path, help="the judge of 23acd25")
    parser.add_argument("--first-release", type=full_path, help="the judge of 519adf2")
    parser.add_argument("--rounds", type=int, help="for the slowest parts, in place of 3")
    parser.add_argument("--language", action="append", help="measure only this one")
    parser.add_argument("--contest", nargs=2, type=full_path, metavar=("TASKS", "ENTRIES"))
    shave.add_options(parser)
    server.add_options(parser)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if sys.platform != "linux":
        parser.error("the benchmark needs Linux")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print("| Figure | Measured | From | Recorded |\n| --- | --: | --- | --- |")
    known, regressions = recorded(), 0
    for name in options.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
            for figure in PARTS[name](options):
                before = known.get(figure.what)
                is_worse = before is not None and has_regressed(figure, before)
                regressions += is_worse
                remark = "" if before is None else f"{before:g}" + ", **regressed**" * is_worse
                value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
                print(f"| {figure.what} | {value} | {figure.detail} | {remark} |", flush=True)
            os.chdir("/")
    return int(regressions > 0)


sys.exit(main())
