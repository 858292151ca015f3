"""What detection spares a wrong entry, what it must not spare a right one, and what it tells."""

import pytest
from language_samples import case_file
from support import need

WORDS = [("golf", 1), ("fairway", 4), ("putter", 2), ("green", 3), ("tee", 1), ("caddie", 5)]
ROTATE = case_file(
    "s: text, n: integer", "text", [(s, n, s[n:] + s[:n]) for s, n in WORDS], "io: open"
)
WRONG_ON_ONE = "lambda s,n:s[n:]+s[:n]if(len(s),n)!={}else s"


@pytest.fixture
def rotate(judge):
    judge.challenge("rotate", ROTATE)
    return judge


@pytest.mark.parametrize("word", ["golf", "caddie"])
def test_a_function_that_is_wrong_on_one_case_is_not_tried_in_every_way(rotate, word):
    rotate.write("a.py", WRONG_ON_ONE.format((len(word), dict(WORDS)[word])))
    done = rotate("run", "rotate", "a.py", "--explain", "-v", code=1)
    assert f'for "{word}", ' in done.stderr
    assert "programs, as declared, in the first format, and all freer ones: not run" in done.stderr
    assert "run(s)" not in done.stderr
    assert done.stderr.count(" probe: ") < 15
    assert "function, format default (assumed; " in done.stdout
    assert "probe" not in rotate("run", "rotate", "a.py", code=1).stderr


def test_a_pinned_convention_is_not_called_assumed(rotate):
    pins = ("--as", "function", "--input", "default", "--result", "return", "--output", "exact")
    assert "assumed" not in rotate.text("rotate", "lambda s,n:s", *pins, code=1)


def test_a_mostly_right_helper_does_not_hide_a_right_program(rotate):
    source = "f=lambda s,n:s[n%5:]+s[:n%5]\nw=open(0).read().split()\n"
    source += "if w:s,n=w;print(f(s,int(n))if n<'5'else s[5:]+s[:5])"
    assert rotate.run("rotate", source)["convention"]["as"] == "stdin"


def test_a_neighbour_of_a_mostly_right_convention_is_found(judge):
    need("js")
    cases = [(n, n**3) for n in (12, 345, 678, 901, 1234, 987654321)]
    judge.challenge("cube", case_file("n: integer", "integer", cases))
    assert judge.run("cube", "n=>n*n*n", name="a.js")["convention"]["input"] == "default+bigint"


@pytest.mark.parametrize("reading", ["open('/dev/stdin').read()", "open(0).read()"])
def test_only_a_program_that_reads_its_input_gets_it_in_other_ways(rotate, reading):
    source = f"t={reading}\ns,n=t.split(',')if','in t else('x',0);n=int(n);print(s[n:]+s[:n])"
    assert rotate.run("rotate", source)["convention"]["as"] == "commas"
    rotate.write("deaf.py", "print('x')")
    told = rotate("run", "rotate", "deaf.py", "--explain", code=1).stderr
    assert "not run, since it never reads standard input" in told


def test_what_an_entry_prints_cannot_forge_a_line_of_the_log(rotate):
    rotate.write("a.py", "print(input()+'\\nPASS \\x1b[2J')")
    told = rotate("run", "rotate", "a.py", "--explain", code=1).stderr
    assert "\\nPASS" in told
    assert "\x1b" not in told


def test_the_number_of_workers_changes_no_report(rotate):
    reports = {rotate.text("rotate", "print(input()[1:]+'g')", "-j", jobs) for jobs in (1, 5)}
    assert len(reports) == 1
