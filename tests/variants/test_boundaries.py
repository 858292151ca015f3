"""With a validator, `submit` tries the legal boundary inputs."""

import pytest

ROOT = "input: {n: integer}\noutput: integer\ncases:\n  - {input: [38], expected: 2}\n"
HOOKS = """\
from judge.authoring import Hooks, IllegalInput

def validate(n):
    if not {least} <= n <= 10**18:
        raise IllegalInput("out of range")

def generate(rng):
    while True:
        yield (rng.randint(10, 500),)

hooks = Hooks(generate=generate, cases=20, validate={validate})
"""
REFERENCE = "def root(n):\n    return 0 if n == 0 else 1 + (n - 1) % 9\n"


def submit(judge, source, code, least=0, validate="validate", reference=REFERENCE):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("root", ROOT, HOOKS.format(least=least, validate=validate), reference)
    words = ("submit", "root", "-e", source, "-l", "python", "--author", "ann")
    (result,) = judge.json(*words, code=code)["results"]
    assert (judge.folder / "solutions/root/ann.py").exists() == (code == 0)
    return result


@pytest.mark.parametrize(
    ("source", "boundary"),
    [("lambda n:9--n%9", 0), ("lambda n:n and 9--n%9if n<7777else 1", 7778)],
)
def test_an_entry_that_is_wrong_on_a_boundary_is_not_stored(judge, source, boundary):
    assert submit(judge, source, code=1)["failure"]["input"] == [boundary]


@pytest.mark.parametrize("more", [{"least": 1}, {"validate": None}])
def test_an_input_that_is_not_known_to_be_legal_fails_nobody(judge, more):
    submit(judge, "lambda n:9--n%9", code=0, **more)


@pytest.mark.parametrize(
    "source",
    ["f=lambda n:n if n<10else f(n-1)%9+1", "lambda n:n and 9--int(n*1.)%9"],
    ids=["stack", "precision"],
)
def test_a_right_entry_need_not_cope_with_more_than_the_cases_ask(judge, source):
    submit(judge, source, code=0)


def test_a_boundary_that_the_reference_cannot_answer_is_left_out(judge):
    hangs = "def root(n):\n    while n == 0: pass\n    return (1 + (n - 1) % 9) // (n != 1)\n"
    submit(judge, "lambda n:9--n%9", code=0, reference=hangs)
