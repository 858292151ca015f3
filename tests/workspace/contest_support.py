"""Entries to the `compare` challenge, and ways to store them."""

import hashlib
import os
import subprocess
import sys

from support import need_program

SHORT = "lambda a,b:a-b"
MEDIUM = "lambda a,b:(a-b)*2"
LONG = "lambda a,b:(a>b)-(a<b)"
WRONG = "lambda a,b:a>b"
# Right on every case until TRAP is added to the case file.
FRAGILE = "lambda a,b:a%500-b%500if a>99else a-b"
SAFE_AND_LONGER = SHORT.ljust(len(FRAGILE) + 3)
TRAP = "  - {input: [501, 2], expected: greater}\n"
ANN = "solutions/compare/ann.py"


def submit(judge, source, *words, author="ann", name="try.py", **options):
    judge.write(name, source)
    return judge("submit", "compare", name, f"--author={author}", *words, **options)


def place(judge, name, source, language="python", flags="", challenge="compare", way="function"):
    """Store an entry and an agreeing record, without judging it."""
    path = judge.write(f"solutions/{challenge}/{name}", source)
    content = path.read_bytes()
    judge.write(
        f"solutions/{challenge}/{name}.yaml",
        f"version: 1\nlanguage: {language}\n"
        f"convention: {{as: {way}, input: default, flags: [{flags}]}}\n"
        f"bytes: {len(content)}\nsha256: '{hashlib.sha256(content).hexdigest()}'\n"
        "judged: {cases: 186, published: 6, seed: 77}\n",
    )
    return path


def edit(judge, name, old, new):
    text = (judge.folder / name).read_text()
    assert old in text
    judge.write(name, text.replace(old, new))


def add_trap(judge):
    judge.write("cases/compare.yaml", (judge.folder / "cases/compare.yaml").read_text() + TRAP)


def add_missing_language(judge):
    judge.write(
        "judge.yaml",
        "version: 1\nlanguages:\n  absent: {extensions: [abs], run: [not-installed, '{source}']}\n",
    )


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def results(report):
    """By file name."""
    return {each["solution"].rpartition("/")[2]: each for each in report["results"]}


def git(folder, *words, when=None):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    environment |= {"GIT_COMMITTER_DATE": when, "GIT_AUTHOR_DATE": when} if when else {}
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    command = [need_program("git"), *identity, *map(str, words)]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def commit(folder, when=None):
    if not (folder / ".git").exists():
        git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Change the entries", when=when)


def set_clock(judge, when):
    """From now on the judge takes this for the time."""
    script = (
        "import datetime, runpy, judge.workspace.arrivals as clock\n"
        f"clock.now = lambda: datetime.datetime.fromisoformat({when!r})\n"
        "runpy.run_module('judge', run_name='__main__')"
    )
    judge.command = [sys.executable, "-P", "-c", script]


def add_to_case_file(judge, line):
    edit(judge, "cases/compare.yaml", "\ncases:", f"\n{line}\ncases:")
