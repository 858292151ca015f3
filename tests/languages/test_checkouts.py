"""A language is found in its maker's checkout, whatever runs it."""

import json

import pytest
from language_samples import CHALLENGES

ADDRESS = "https://example.org/toy"


def toy(judge, marker, run, **keys):
    language = {"extensions": ["toy"], "checkout": ADDRESS, "checkout_file": marker, "run": run}
    settings = {"languages": {"toy": language | keys}, "programs": {"toy": "./clone"}}
    judge.write("judge.yaml", json.dumps(settings))
    judge.challenge("double", CHALLENGES["double"])
    judge.write("a.toy", "2")


@pytest.mark.parametrize(
    ("marker", "runtime", "interpreter", "keys"),
    [
        ("toy.sh", "sh", "read n; echo $((n * $(cat $1)))", {}),
        (
            "toy.py",
            "python",
            "import sys, helper\nprint(int(input()) * int(open(sys.argv[1]).read()))",
            {"warm": ["helper"]},
        ),
    ],
)
def test_a_checkout_runs_in_the_sandbox(judge, marker, runtime, interpreter, keys):
    toy(judge, marker, [runtime, f"{{checkout}}/{marker}", "{source}"], **keys)
    judge.write(f"clone/{marker}", interpreter)
    judge.write("clone/helper.py", "")
    for source, verdict in [("2", "pass"), ("3", "wrong-answer")]:
        result = judge.run("double", source, "--sandbox", "require", name="a.toy")
        assert result["verdict"] == verdict


@pytest.mark.parametrize(
    ("marker", "runtime", "said"),
    [
        ("other.sh", "sh", f"has no other.sh. To install it: git clone {ADDRESS}, and set GOLF_"),
        ("toy.sh", "absent", "is run by `absent`"),
        ("toy.py", "python", "pip install absent_library"),
    ],
)
def test_what_is_missing_is_named(judge, marker, runtime, said):
    toy(judge, marker, [runtime, "{source}"], warm=["absent_library"])
    judge.write("clone/toy.sh", "")
    judge.write("clone/toy.py", "")
    assert said in judge("run", "double", "a.toy", code=2).stderr
