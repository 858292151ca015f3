"""What earlier releases wrote and answered must keep working.

`data/` holds two workspaces as releases wrote them, and the answers to commands run there. Never
record them again from newer code. `workspace/` has every convention and checker. `contest/` has
each kind of challenge, entries with freedoms, a late entry, a bot's record and a won game.

In stored JSON, a value such as "<str>" stands for any of that type: the wording of a reason, a
random seed, or the details of a failure that was not pinned.
"""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import need, need_sandbox

DATA = Path(__file__).with_name("data")
COMMANDS, PINS, FORMATS, CONTEST = (
    json.loads((DATA / f"{name}.json").read_text())
    for name in ("commands", "pins", "formats", "contest")
)


@pytest.fixture
def released(judge):
    for language in ("c", "javascript", "perl", "ruby"):
        need(language)
    shutil.copytree(DATA / "workspace", judge.folder, dirs_exist_ok=True)
    return judge


def changes(old, new, where="$"):
    """Each place where `new` lacks or alters a part of `old`. Added keys are no change."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new:
                yield from changes(old[key], new[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, (before, after) in enumerate(zip(old, new, strict=True)):
            name = before.get("solution", place) if isinstance(before, dict) else place
            yield from changes(before, after, f"{where}[{name}]")
    elif old not in ("<any>", f"<{type(new).__name__}>") and repr(old) != repr(new):
        yield f"{where} was {old!r}, and is {new!r}"


def test_only_an_added_key_is_no_change():
    old = {"a": [{"b": 1}], "c": "<str>"}
    assert not list(changes(old, {"a": [{"b": 1, "new": 2}], "c": "any words"}))
    for a, c in ([{"b": True}], ""), ([{}], ""), ([], ""), ([{"b": 1}], None):
        assert list(changes(old, {"a": a, "c": c}))


def replay(judge, steps):
    for step in steps:
        done = judge(*shlex.split(step["command"]))
        if "json" in step:
            assert done.stdout, done.stderr
            assert list(changes(step["json"], json.loads(done.stdout))) == []
        if "stdout" in step:
            assert done.stdout == step["stdout"]
        assert done.returncode == step["exit"], done.stdout + done.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_answers_as_it_did(released, name):
    replay(released, COMMANDS[name])


@pytest.mark.parametrize("name", CONTEST)
@pytest.mark.all_rows
def test_a_stored_contest_is_judged_and_ranked_as_it_was(judge, name):
    # These few run in new interpreters, so that a real start of each command is tested.
    judge.may_fork = False
    if name == "check":
        # The contest has a quine.
        need_sandbox()
    shutil.copytree(DATA / "contest", judge.folder, dirs_exist_ok=True)
    replay(judge, CONTEST[name])


@pytest.mark.parametrize("step", PINS, ids=lambda step: step["command"].split()[-1])
def test_a_pin_line_is_still_given_and_taken(released, step):
    for options in ("", step["pin"]):
        report = released(*shlex.split(f"{step['command']} {options}"), code=0).stdout
        assert re.findall(r"(?m)^\s*pin\s+(.*)", report) == [step["pin"]]


@pytest.mark.parametrize("challenge", FORMATS)
@pytest.mark.slow
def test_a_bundled_format_keeps_its_name_and_its_arguments(judge, challenge):
    stored = FORMATS[challenge]
    names = list(stored["formats"])
    for name, arguments in stored["formats"].items():
        judge.write(f"{name}.py", f"lambda*a:{stored['answer']}if repr(a)=={arguments!r}else 1/0")

    def reported(*words):
        options = ["--case", stored["case"], "--as", "function", "--output", "exact"]
        results = judge.json("run", challenge, *words, *options, code=0)["results"]
        return [each["convention"]["input"] for each in results]

    assert reported(*(f"{name}.py" for name in names)) == names
    for name in names:
        assert reported(f"{name}.py", "--input", name) == [name]
