"""Runs the real `judge` command as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from judge.languages import toolchain
from judge.languages.registry import Languages
from judge.model.errors import MissingLanguage

REPOSITORY = Path(__file__).resolve().parent.parent

COMPARE = """\
title: Compare two numbers
statement: Say whether a is less than, equal to or greater than b.
input: {a: integer, b: integer}
output: {one-of: [less, equal, greater], sign: true}
cases:
  - {input: [3, 2], expected: greater}
  - {name: a tie, input: {a: 2, b: 2}, expected: equal}
  - {input: [1, 5], expected: less}
  - {input: [10, 9], expected: greater}
  - {input: [-4, -4], expected: equal}
  - {input: [-7, 0], expected: less}
"""
COMPARE_HOOKS = """\
from judge.authoring import Hooks

def generate(rng):
    while True:
        a = rng.randint(-99, 99)
        yield a, rng.choice([a, rng.randint(-99, 99), rng.randint(-99, 99)])

hooks = Hooks(generate=generate, cases=60)
"""
COMPARE_REFERENCE = """\
def compare(a, b):
    return "less" if a < b else "greater" if a > b else "equal"
"""


def need(language):
    """Skip unless the language is installed. In CI a skip is a failure."""
    try:
        return toolchain.find(Languages().named(language), {})
    except MissingLanguage as error:
        pytest.skip(str(error))


class Judge:
    def __init__(self, base):
        self.folder = base / "work"
        self.temporary = base / "tmp"
        self.folder.mkdir()
        self.temporary.mkdir()
        unwanted = ("GITHUB_", "NO_COLOR", "PYTHONPATH", "GOLF_JUDGE_DEBUG")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self.environment |= {"XDG_CACHE_HOME": str(base / "cache"), "TMPDIR": str(self.temporary)}
        self.environment["XDG_STATE_HOME"] = str(base / "state")
        self.command = [sys.executable, "-P", "-m", "judge"]

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def challenge(self, name, case_file, hooks=None, reference=None):
        self.write(f"cases/{name}.yaml", case_file)
        if hooks:
            self.write(f"cases/{name}.py", hooks)
        if reference:
            self.write(f"solutions/{name}/reference.py", reference)

    def start(self, *words, env=None, cwd=None, **options):
        return subprocess.Popen(
            [*self.command, *map(str, words)],
            cwd=cwd or self.folder,
            env=self.environment | (env or {}),
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options},
        )

    def __call__(self, *words, stdin="", code=None, **options):
        """With `code`, the exit code is asserted. The judge must never fail in itself."""
        with self.start(*words, stdin=subprocess.PIPE, **options) as process:
            try:
                stdout, stderr = process.communicate(stdin, timeout=900)
            finally:
                process.kill()
        assert "Traceback" not in stderr
        assert "The judge itself failed" not in stderr
        assert code in (None, process.returncode), stdout + stderr
        return subprocess.CompletedProcess(words, process.returncode, stdout, stderr)

    def json(self, *words, **options):
        return json.loads(self(*words, "--format", "json", **options).stdout)

    def run(self, challenge, source, *words, name="try.py", **options):
        """Judge a source, and return its entry in the JSON report."""
        self.write(name, source)
        done = self("run", challenge, name, *words, "--format", "json", **options)
        assert done.returncode in (0, 1), done.stderr
        (result,) = json.loads(done.stdout)["results"]
        assert done.returncode == (result["verdict"] != "pass")
        return result

    def text(self, challenge, source, *words, name="try.py", **options):
        """Judge a source, and return the text report."""
        self.write(name, source)
        return self("run", challenge, name, *words, **options).stdout
