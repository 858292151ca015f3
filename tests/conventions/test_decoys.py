"""No convention does the task for an entry, and an entry that does the task still passes."""

# ruff: noqa: E501
import random

import pytest
from language_samples import case_file
from support import need

OPEN = "io: open"
PERFECT = [(n, n == 28) for n in range(7, 50)]
CHALLENGES = {
    "perfect": case_file("n: integer", "truthy", PERFECT, OPEN),
    "zero": case_file("n: integer", "truthy", [(n, n == 0) for n in (0, 1, 2, 5, 9)], OPEN),
    "words": case_file("s: text", "[text]", [(s, s.split()) for s in ("ab cd", "x y z", "one two")], OPEN),
    "commas": case_file("s: text", "[integer]", [("1,22", [1, 22]), ("3,4,5", [3, 4, 5]), ("60,7", [60, 7])], OPEN),
    "wrap": case_file("l: [integer]", "[[integer]]", [(x, [[n] for n in x]) for x in ([3, 1], [4, 15, 9], [2, 6])], OPEN),
    "flatten": case_file("l: [[integer]]", "[integer]", [([[1, 2], [3]], [1, 2, 3]), ([[4], [5, 6]], [4, 5, 6]), ([[7, 8]], [7, 8])]),
    "length": case_file("l: [integer]", "integer", [(x, len(x)) for x in ([3, 1], [4, 15, 9], [7])]),
    "codes": case_file("s: text", "[integer]", [(s, [*s.encode()]) for s in ("ab", "golf", "x y")], OPEN),
    "sign": case_file("n: integer", "{one-of: [below, zero, above], sign: true}", [(-5, "below"), (0, "zero"), (3, "above"), (-1, "below"), (8, "above")]),
    "sorted": case_file("l: [integer]", "{type: [integer], unordered: true}", [([3, 1], [1, 3]), ([5, 4, 6], [4, 5, 6])], OPEN),
    "even": case_file("n: integer", "truthy", [(n, False) for n in (1, 3, 5)], OPEN),
    "cat": case_file("s: text", "text", [(s, s) for s in ("ab", "golf", "x y")], OPEN),
    "fixed": case_file("", "text", [("Fore!",)], OPEN),
    "blank": case_file("", "text", [("",)], OPEN),
}  # fmt: skip


@pytest.fixture
def task(judge):
    judge.write("judge.yaml", "version: 1\n")
    for name, text in CHALLENGES.items():
        judge.challenge(name, text)
    return judge


@pytest.mark.parametrize(
    ("challenge", "extension", "idle", "right"),
    [
        ("perfect", "py", "lambda n:n", "lambda n:'ny'[sum(k*(n%k<1)for k in range(1,n))==n]"),
        ("perfect", "py", "lambda n:n+1", "lambda n:sum(k*(n%k<1)for k in range(1,n))-n"),
        ("zero", "py", "lambda n:n", "lambda n:n<1"),
        ("words", "py", "lambda s:s", "str.split"),
        ("words", "py", "print(input())", "print(input().split())"),
        ("words", "sh", "cat", r"tr \  \\n"),
        ("commas", "py", "lambda s:s", "lambda s:eval(s)"),
        ("wrap", "py", "print(open(0).read())", "print([[int(x)]for x in input().split()])"),
        ("flatten", "sh", "cat", "tr -d '[]'"),
        ("flatten", "py", "print([*map(int,input().split())])", "print(sum(eval(input()),[]))"),
        ("codes", "py", "lambda s:s", "lambda s:[*s.encode()]"),
        ("codes", "py", "print(input())", "print([*map(ord,input())])"),
        ("sign", "py", "lambda n:n", "lambda n:(n>0)-(n<0)"),
        ("sorted", "py", "lambda l:0", "list.sort"),
        ("even", "py", "0", "print(int(input())%2<1)"),
        ("cat", "py", "lambda s:0", "print(input())"),
    ],
)
def test_an_entry_that_does_nothing_fails(task, challenge, extension, idle, right):
    need(extension)
    name = f"try.{extension}"
    found = task.run(challenge, idle, name=name)
    assert found["verdict"] != "pass"
    if challenge != "cat":
        assert "not allowed here" in " ".join(found["notes"])
    assert task.run(challenge, right, name=name)["verdict"] == "pass"


def test_a_length_that_is_handed_over_is_no_answer(task):
    need("c")
    (note,) = task.run("length", "f(a,n){return n;}", name="try.c")["notes"]
    assert "with the length" in note
    assert "hands back its input" in note


def test_a_refused_convention_cannot_be_pinned_or_stored(task):
    found = task.run("words", "lambda s:s", "--as", "function", "--input", "default", "--result", "return+text", "--output", "exact")  # fmt: skip
    assert found["failure"]["cause"] == "does-nothing"
    done = task("submit", "perfect", "-l", "py", "-e", "lambda n:n", "--author", "ann", code=1)
    assert "needs a second true case" in done.stdout
    assert not (task.folder / "solutions").exists()


def test_a_second_true_case_brings_the_convention_back(judge):
    cases = [*PERFECT, (6, True), (496, True)]
    judge.challenge("perfect", case_file("n: integer", "truthy", cases, OPEN))
    found = judge.run("perfect", "lambda n:sum(k*(n%k<1)for k in range(1,n))-n+5")
    assert found["convention"]["output"] == "values:true=5"


@pytest.mark.parametrize(
    ("challenge", "source", "is_told"),
    [
        ("cat", "lambda s:s", True),
        ("even", "lambda n:0", True),
        ("fixed", "print('Fore!')", False),
        ("blank", "0", False),
    ],
)
def test_doing_little_passes_where_that_is_the_task(task, challenge, source, is_told):
    found = task.run(challenge, source)
    assert found["verdict"] == "pass"
    assert any("dd a case" in note for note in found["notes"]) == is_told


@pytest.mark.parametrize("io", ["declared", "open"])
@pytest.mark.parametrize(
    ("case_file", "right", "wrong", "case"),
    [
        (
            case_file("n: integer", "truthy", [(n, n in (2, 3, 7)) for n in (2, 3, 4, 7, 9)]),
            "lambda n:n>1and all(n%k for k in range(2,n))",
            "lambda n:all(n%k for k in range(2,n))",
            "[1]",
        ),
        (
            case_file("l: [integer]", "[integer]", [([1, 2], [2]), ([4, 6, 7], [4, 6])]),
            "lambda l:[x for x in l if x%2<1]",
            "lambda l:[x for x in l if x%2<1]or l",
            "[[1,3]]",
        ),
    ],
)
def test_one_case_never_chooses_the_convention(judge, case_file, right, wrong, case, io):
    judge.challenge("task", f"io: {io}\n{case_file}", reference=right)
    assert judge.run("task", right, "--case", case)["verdict"] == "pass"
    found = judge.run("task", wrong, "--case", case)
    assert (found["verdict"], found["convention"]["as"]) == ("wrong-answer", "function")
    assert judge.run("task", "0", "--case", case)["verdict"] == "wrong-answer"


def test_a_program_may_print_nothing_on_one_case(judge):
    cases = [([1, 2], [2]), ([4, 6, 7], [4, 6]), ([5], [])]
    judge.challenge("task", case_file("l: [integer]", "[integer]", cases, OPEN))
    source = "for x in input().split():int(x)%2or print(x)"
    assert judge.run("task", source, "--case", "[[5]]")["verdict"] == "pass"


def _word(rng):
    return "".join(rng.choices("abc", k=rng.randint(2, 4)))


def _numbers(rng):
    return [rng.randint(1, 99) for _ in range(rng.randint(2, 4))]


# Each input type has tasks that some convention comes close to doing.
TYPES = {
    "integer": (
        lambda rng: rng.randint(2, 400),
        {"text": str, "[integer]": lambda n: [n], "integer": lambda n: n % 256 + 1, "truthy": lambda n: n > 380},
    ),
    "index": (lambda rng: rng.randint(0, 50), {"integer": lambda n: n + 1}),
    "text": (
        lambda rng: rng.choice(" ,\n").join([_word(rng), _word(rng)]),
        {"[text]": list, "[integer]": lambda s: [*s.encode()], "[[text]]": lambda s: [*map(list, s.split("\n"))]},
    ),
    "[integer]": (
        _numbers,
        {"text": lambda x: " ".join(map(str, x)), "[text]": lambda x: [*map(str, x)], "[[integer]]": lambda x: [x]},
    ),
    "[text]": (
        lambda rng: [_word(rng) for _ in range(rng.randint(2, 3))],
        {"text": "\n".join, "[[text]]": lambda x: [*map(list, x)]},
    ),
    "[[integer]]": (
        lambda rng: [_numbers(rng), _numbers(rng)],
        {"[integer]": lambda x: sum(x, []), "text": lambda x: "\n".join(" ".join(map(str, row)) for row in x)},  # noqa: RUF017
    ),
}  # fmt: skip
TASKS = [(given, answer) for given, (_, tasks) in TYPES.items() for answer in tasks]
DECOYS = {
    "back.py": "lambda*a:a[0]",
    "shown.py": "lambda*a:print(a[0],end='')if type(a[0])is str else 1/0",
    "untouched.py": "lambda*a:None",
    "cat.py": "import sys;print(*sys.argv[1:]or[sys.stdin.read()],end='')",
    "silent.py": "0",
}


@pytest.mark.parametrize(("seed", "types"), list(enumerate(TASKS)))
def test_no_decoy_passes_unless_a_plain_function_would(judge, seed, types):
    rng, (make, tasks) = random.Random(seed), TYPES[types[0]]
    inputs = [make(rng) for _ in range(rng.randint(3, 7))]
    cases = [(given, tasks[types[1]](given)) for given in inputs]
    if types[1] == "truthy":
        cases = [*{*cases, (3, False)} - {x for x in cases if x[1]}, (399, True)]
    judge.challenge("task", case_file(f"x: {types[0]}", types[1], cases, OPEN))
    for name, source in DECOYS.items():
        judge.write(name, source)
    results = judge.json("run", "task", *DECOYS, code=1)["results"]
    assert [each["solution"] for each in results if each["verdict"] == "pass"] == []
