"""How many bytes `judge shave` saves, against minifiers and a contest's own entries."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from bench.measure import Figure, challenges_with_cases, full_path, judge, write
from judge.challenge.catalog import BUNDLED, Catalog
from judge.model.records import PIN_NAMES
from judge.shave.javascript import terser

_READABLE = Path(__file__).with_name("readable")
_QUICKEST = 25
_NEW_SEED, _NEW_CASES = "20251225", "100000"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shave-seconds", default="60", metavar="N", help="for an entry")
    parser.add_argument("--shave-candidates", metavar="N", help="a repeatable budget instead")
    parser.add_argument("--pyminify", type=full_path, help="python-minifier's command")
    parser.add_argument("--shave-contest", nargs=2, type=full_path, metavar=("TASKS", "ENTRIES"))


def _json(*words: str | Path) -> Any:
    done = subprocess.run([*judge(*words).words, "--format", "json"], capture_output=True)
    return json.loads(done.stdout) if done.stdout else sys.exit(done.stderr.decode())


def _shaved(name: str, entry: Path, options: argparse.Namespace, *more: str) -> Any:
    budget = ["--seconds", options.shave_seconds]
    budget = ["--candidates", options.shave_candidates] if options.shave_candidates else budget
    report = _json("shave", name, entry, "--to", f"shaved{entry.suffix}", *budget, *more)
    if not report["ok"]:
        sys.exit(f"{entry} does not pass.")
    shaved, source = report["shave"], Path(f"shaved{entry.suffix}").read_bytes()
    print(f"{name}: {shaved['before']} to {shaved['after']}, {source!r}", file=sys.stderr)
    return report


def _checked(name: str, entry: Path, options: argparse.Namespace) -> tuple[int, bool]:
    """The result's bytes, and whether it fails the whole domain or many more new cases."""
    (result,) = _shaved(name, entry, options, "--no-pack")["results"]
    if result["cases"]["exhaustive"]:
        return result["bytes"], False
    domain = Catalog(Path.cwd()).load(name).hooks.domain
    cases = ["--exhaustive"] if domain else ["--cases", _NEW_CASES]
    pins = [f"--{key}={value}" for key in PIN_NAMES if (value := result["convention"][key])]
    again = _json("run", name, f"shaved{entry.suffix}", "--seed", _NEW_SEED, *cases, *pins)
    return result["bytes"], not again["ok"]


def _failures(results: list[tuple[int, bool]]) -> Figure:
    count = sum(fails for _, fails in results)
    return Figure("Of those, wrong on the domain or on 100,000 new cases", count)


def shave_python(options: argparse.Namespace) -> Iterator[Figure]:
    results = [
        _checked(name, BUNDLED / "solutions" / name / "reference.py", options)
        for name in challenges_with_cases()
    ]
    sizes = [size for size, _ in results]
    yield Figure(
        "The references shaved, bytes", sum(sizes), " + ".join(map(str, sizes)), margin=1.1
    )
    yield _failures(results)


def _as_challenge(name: str, task: dict[str, Any]) -> Path:
    """Writes a challenge with a generator and no validator, and returns its reference."""
    write(
        f"cases/{name}.yaml",
        yaml.safe_dump({key: task[key] for key in ("input", "output")}, sort_keys=False),
    )
    generate = f"lambda rng: iter(lambda: {task['draw']}, None)"
    write(
        f"cases/{name}.py", f"from judge.authoring import Hooks\nhooks = Hooks(generate={generate})"
    )
    return write(f"solutions/{name}/reference.py", task["source"])


def shave_everyday(options: argparse.Namespace) -> Iterator[Figure]:
    """Sources that the rewrite rules were not written for."""
    if not options.pyminify:
        sys.exit("This part needs python-minifier: name its command with --pyminify.")
    results, theirs = [], 0
    for name, task in yaml.safe_load((_READABLE / "everyday.yaml").read_text()).items():
        entry = _as_challenge(name, task)
        minify = [options.pyminify, "--rename-globals", "--remove-literal-statements", entry]
        theirs += len(subprocess.run(minify, capture_output=True, check=True).stdout)
        results.append(_checked(name, entry, options))
    ours = sum(size for size, _ in results)
    detail = f"{ours:,} / {theirs:,} bytes"
    yield Figure("Everyday Python shaved / by python-minifier", ours / theirs, detail, margin=1.1)
    yield _failures(results)


def shave_javascript(options: argparse.Namespace) -> Iterator[Figure]:
    if not terser.is_installed():
        sys.exit(f"This part needs terser: {terser.INSTALL}")
    results, theirs = [], 0
    for entry in sorted(_READABLE.glob("*.js")):
        (judged,) = _json("run", entry.stem, entry)["results"]
        minified = terser.minified(entry.read_text(), judged["convention"]["function"])
        theirs += min(map(len, minified))
        results.append(_checked(entry.stem, entry, options))
    ours = sum(size for size, _ in results)
    detail = f"{ours:,} / {theirs:,} bytes"
    yield Figure("Readable JavaScript shaved / by terser", ours / theirs, detail, margin=1.1)
    yield _failures(results)


def shave_contest(options: argparse.Namespace) -> Iterator[Figure]:
    """The tasks with the least data stand for the quickest, since that choice never varies."""
    if not options.shave_contest:
        return
    tasks, entries = options.shave_contest
    before = after = 0
    for task in sorted(tasks.glob("task*.json"), key=lambda x: (x.stat().st_size, x))[:_QUICKEST]:
        judge("import", "arc", task).run()
        shaved = _shaved(task.stem, entries / f"{task.stem}.py", options, "--cases-only")["shave"]
        before, after = before + shaved["before"], after + shaved["after"]
    saved, detail = 100 * (1 - after / before), f"{before:,} to {after:,} bytes"
    yield Figure(f"Saved on {_QUICKEST} contest entries, %", saved, detail, more_is_better=True)
