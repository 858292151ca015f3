"""Runs the real `judge` command as a user would."""

import functools
import json
import os
import subprocess
import sys
from pathlib import Path

from fork_server import ForkServer
from needs import need as need
from needs import need_program as need_program
from needs import need_sandbox as need_sandbox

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


COMMAND = [sys.executable, "-P", "-m", "judge"]
_TIMEOUT = 900


def _usual_environment():
    unwanted = ("GITHUB_", "NO_COLOR", "PYTHONPATH", "GOLF_JUDGE_DEBUG")
    return {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}


def _read_at_start(environment):
    """Python reads these variables when it starts, so a fork cannot be given others."""
    return {each for each in environment.items() if each[0].startswith(("PYTHON", "LANG", "LC_"))}


@functools.cache
def _fork_server():
    return ForkServer(_usual_environment())


class Judge:
    def __init__(self, base):
        self.folder = base / "work"
        self.temporary = base / "tmp"
        self.folder.mkdir()
        self.temporary.mkdir()
        self.environment = _usual_environment()
        self.environment |= {"XDG_CACHE_HOME": str(base / "cache"), "TMPDIR": str(self.temporary)}
        self.environment["XDG_STATE_HOME"] = str(base / "state")
        self.command = COMMAND
        self.may_fork = True
        """Unset it where the process's own start or command line matters: see `fork_server`."""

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

    def _need_sandbox_for(self, words, env):
        """Changed copies of an answer never run unconfined. A test that sets PATH has taken
        the sandbox away on purpose."""
        is_required = {"require", "--sandbox=require", "--ci"} & set(map(str, words))
        path = (env or {}).get("PATH")
        if (words[:1] in (("shave",), ("audit",)) and path != "") or (is_required and path is None):
            need_sandbox()

    def start(self, *words, env=None, cwd=None, **options):
        self._need_sandbox_for(words, env)
        return subprocess.Popen(
            [*self.command, *map(str, words)],
            cwd=cwd or self.folder,
            env=self.environment | (env or {}),
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options},
        )

    def __call__(self, *words, stdin="", code=None, **options):
        """With `code`, the exit code is asserted. The judge must never fail in itself."""
        ended = self._forked(words, stdin, **options) or self._started(words, stdin, **options)
        done = subprocess.CompletedProcess(words, *ended)
        assert "Traceback" not in done.stderr
        assert "The judge itself failed" not in done.stderr
        assert code in (None, done.returncode), done.stdout + done.stderr
        return done

    def _started(self, words, stdin, **options):
        with self.start(*words, stdin=subprocess.PIPE, **options) as process:
            try:
                stdout, stderr = process.communicate(stdin, timeout=_TIMEOUT)
            finally:
                process.kill()
        return process.returncode, stdout, stderr

    def _forked(self, words, stdin, env=None, cwd=None, **options):
        """None if the command needs a new interpreter, or another thread is using the server."""
        environment = {name: str(value) for name, value in (self.environment | (env or {})).items()}
        is_usual = _read_at_start(environment) == _read_at_start(_usual_environment())
        if options or self.command != COMMAND or not (self.may_fork and is_usual):
            return None
        self._need_sandbox_for(words, env)
        server = _fork_server()
        if not server.lock.acquire(blocking=False):
            return None
        try:
            return server.run(
                list(map(str, words)), cwd or self.folder, environment, stdin, _TIMEOUT
            )
        finally:
            server.lock.release()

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
