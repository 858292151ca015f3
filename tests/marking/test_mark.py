"""`judge mark`, as a teacher uses it."""

import csv
import zipfile

import pytest
from support import REPOSITORY, need, need_sandbox

from judge.marking.mistakes import Mistake, by_kind

EVEN = """\
function: is_even
input: {n: integer}
output: truthy
cases:
  - {input: [0], expected: true}
  - {input: [1], expected: false}
  - {input: [2], expected: true}
  - {input: [7], expected: false}
"""
DOUBLE = """\
function: double
io: open
input: {numbers: [integer]}
output: [integer]
cases:
  - {input: [[1, 2, 3]], expected: [2, 4, 6]}
  - {input: [[5]], expected: [10]}
  - {input: [[-1, 4]], expected: [-2, 8]}
"""
IS_EVEN = "def is_even(n):\n    return n % 2 == 0\n"
RIGHT = IS_EVEN + "def double(numbers):\n    return [2 * n for n in numbers]\n"
ASKS_AGAIN = (
    "while True:\n    try:\n        n = int(input())\n        break\n    except:\n        pass\n"
)
CLASS = {
    "plain.py": (RIGHT, "100", "100"),
    "windows.py": ("\ufeff# João\r\n" + RIGHT.replace("\n", "\r\n"), "100", "100"),
    "asks.py": (
        "n = int(input('n? '))\nprint(n)\n" + RIGHT + "print(is_even(n))\nexit()",
        "100",
        "100",
    ),
    "asks again.py": (ASKS_AGAIN + RIGHT, "100", "100"),
    "unused import.py": ("from absent_library import diff\n" + RIGHT, "100", "100"),
    "prints.py": (
        RIGHT.replace("return ", "print(").replace("0\n", "0)\n").replace("s]\n", "s])\n"),
        "0",
        "0",
    ),
    "in place.py": (IS_EVEN + "def double(a):\n    a[:] = [2 * n for n in a]\n", "100", "0"),
    "other name.py": (RIGHT.replace("double(", "twice(") + "# double", "100", "0"),
    "inverted.py": (RIGHT.replace("==", "!=").replace("2 * n", "2 * abs(n)"), "0", "66.6"),
    "syntax.py": (RIGHT + "def broken(:\n", "0", "0"),
    "hangs.py": (
        RIGHT.replace("    return n", "    while n == 1: pass\n    return n"),
        "75",
        "100",
    ),
    "=1+1.py": ("", "0", "0"),
}


@pytest.fixture
def teacher(judge):
    need_sandbox()
    judge.challenge("even", EVEN + "limits: {time: 0.5}\n")
    judge.challenge("double", DOUBLE)
    return judge


def marks(teacher, place="class", *words, code=0):
    done = teacher("mark", place, "even", "double", "--csv", "marks.csv", *words, code=code)
    with open(teacher.folder / "marks.csv", newline="", encoding="utf-8") as file:
        heading, *rows = csv.reader(file)
    assert heading == ["student", "even", "double"]
    return {student: tuple(row) for student, *row in rows}, done


def test_a_class_is_held_to_the_named_function_and_its_return_value(teacher):
    for name, (source, *_) in CLASS.items():
        teacher.write(f"class/{name}", source)
    found, done = marks(teacher, "class", "--feedback", "class/feedback")
    wanted = {name.removesuffix(".py"): tuple(row) for name, (_, *row) in CLASS.items()}
    wanted["'=1+1"] = wanted.pop("=1+1")
    assert found == wanted
    assert "12 students, 5 with every case right" in done.stdout

    told = {path.stem: path.read_text() for path in (teacher.folder / "class/feedback").iterdir()}
    assert "Is a `return` missing?" in told["prints"]
    assert "no function named double" in told["other name"]
    assert "SyntaxError" in told["syntax"]
    assert "(line 5)" in told["syntax"]
    assert "n = 1\n     It does not finish in time." in told["hangs"]
    assert (
        "numbers = [-1, 4]\n     In what it returns, [0] is 2, and should be -2."
        in told["inverted"]
    )
    assert not any("byte" in text or "convention" in text for text in told.values())
    # What the last run wrote is no student.
    assert marks(teacher, "class", "--feedback", "class/feedback")[0] == wanted


def test_folders_and_zips(teacher):
    teacher.write("class/Ana/main.py", "from functions import *\nprint(double(input()))")
    teacher.write(
        "class/Ana/functions.py", "from helpers import two\n" + RIGHT.replace("2 *", "two *")
    )
    teacher.write("class/Ana/helpers.py", "two = 2")
    teacher.write("class/Ana/notes.pdf", "")
    (teacher.folder / "class/Nobody").mkdir()
    with zipfile.ZipFile(teacher.folder / "class/Bo.zip", "w") as archive:
        archive.writestr("work/a.py", IS_EVEN)
    wanted = {"Ana": ("100", "100"), "Bo": ("100", "0")}
    assert marks(teacher)[0] == wanted | {"Nobody": ("0", "0")}
    with zipfile.ZipFile(teacher.folder / "class.zip", "w") as archive:
        for path in (teacher.folder / "class").rglob("*.*"):
            archive.write(path, path.relative_to(teacher.folder))
    assert marks(teacher, "class.zip")[0] == wanted


def test_what_cannot_be_marked_gets_no_mark_and_costs_nobody_else(teacher):
    teacher.write("class/right.py", RIGHT)
    teacher.write("class/essay.docx", "")
    teacher.write("class/library.py", "import absent\n" + RIGHT.replace("2 * n", "absent.twice(n)"))
    (teacher.folder / "class/copy.py").symlink_to("right.py")
    found, done = marks(teacher, code=2)
    unmarked = {"copy": ("", ""), "essay": ("", ""), "library": ("100", "")}
    assert found == {"right": ("100", "100")} | unmarked
    assert "No module named 'absent'" in done.stderr
    assert "it is a link" in done.stderr


def test_state_between_calls_is_named(teacher):
    keeps = "def double(numbers, out=[]):\n    out += [2 * n for n in numbers]\n    return out\n"
    teacher.write("class/a.py", IS_EVEN + keeps)
    assert marks(teacher, "class", "--feedback", "out")[0] == {"a": ("100", "33.3")}
    assert "right on a first call" in (teacher.folder / "out/a.txt").read_text()


def test_another_language(teacher):
    need("javascript")
    teacher.write("class/a.js", "console.log(1)\nfunction is_even(n){return n%2==0}")
    assert marks(teacher)[0] == {"a": ("100", "0")}


def test_each_kind_of_mistake_on_the_scorecard_has_one_short_example(teacher):
    play = (REPOSITORY / "solutions/scorecard-play/reference.py").read_text()
    teacher.write("class/a.py", play.replace(">= 4", "== 4").replace("50 if", "25 if"))
    teacher("mark", "class", "scorecard-play", "--feedback", "out", code=0)
    told = (teacher.folder / "out/a.txt").read_text()
    assert told.count("such as") == 2
    assert 'category = "quadra"' in told
    assert 'category = "cinco_iguais"' in told
    assert max(map(len, told.splitlines())) <= 80


def test_names_from_the_input_do_not_split_a_kind():
    def wrong(names, expected, got):
        return Mistake((dict.fromkeys(names, 1),), expected, got)

    found = [wrong(["Ana", "Bo", "Cy"], "Ana", "Bo"), wrong(["Di", "Ed"], "Ed", "Di")]
    first, second = by_kind([wrong(["Ana", "Bo"], "tie", "Bo"), *found])
    assert (first.expected, first.count) == ("Ed", 2)
    assert (second.expected, second.count) == ("tie", 1)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("class", "house-of-cards-bot"), "cannot be marked"),
        (("class/a.py", "even"), "neither a folder nor a zip"),
        (("class", "even", "--feedback", "class"), "Name another folder"),
        (("class", "even", "--csv", "absent/marks.csv"), "no folder absent"),
    ],
)
def test_bad_input_is_refused_before_any_marking(teacher, words, said):
    teacher.write("class/a.py", RIGHT)
    done = teacher("mark", *words, code=2)
    assert said in done.stderr
    assert not done.stdout
