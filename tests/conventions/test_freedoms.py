"""Each freedom of `io: open`: a right answer is found, its pins hold, and its wrong twin fails."""

# ruff: noqa: E501
import shlex
from typing import NamedTuple

import pytest
from language_samples import SEQUENCE, case_file
from support import need

OPEN = "io: open"
NUMBERS = (1, 2, 3, 4, 6, 7, 9, 10, 12, 15, 21, 24)
WORDS = ("golf", "ab c", "xy", "Putt")
CHALLENGES = {
    "subtract": case_file("a: integer, b: integer", "integer", [(7, 2, 5), (3, 10, -7), (-4, -4, 0), (90, 9, 81)], OPEN),
    "three": case_file("a: integer, b: integer, c: integer", "integer", [(a, b, c, a * b - c) for a, b, c in [(2, 5, 3), (7, 4, 9), (6, 11, 2), (9, 3, 30)]], OPEN),
    "repeat": case_file("s: text, n: integer", "text", [("ab", 2, "abab"), ("x y", 3, "x yx yx y"), ("q", 1, "q")], OPEN),
    "first": case_file("items: [integer]", "integer", [([3, 1, 4], -3), ([15], -15), ([10, 20], -10)], OPEN),
    "reverse": case_file("s: text", "text", [(s, s[::-1]) for s in WORDS], OPEN),
    "length": case_file("s: text", "integer", [(s, len(s)) for s in (*WORDS, "a", "fairway")], OPEN),
    "flip": case_file("s: text", "text", [("ab\ncd", "cd\nab"), ("x\nyy\nz", "z\nyy\nx"), ("q", "q")], OPEN),
    "stairs": case_file("n: integer", "text", [(1, "#"), (2, "#\n##"), (3, "#\n##\n###")], OPEN),
    "digits": case_file("n: integer", "integer", [(5, 1), (120, 3), (77, 2), (4096, 4)], OPEN),
    "range": case_file("n: integer", "[integer]", [(n, list(range(n))) for n in (1, 3, 5)], OPEN),
    "at": case_file("n: index, s: text", "text", [(0, "abc", "a"), (2, "golf", "l"), (1, "xy", "y")], OPEN),
    "find": case_file("items: [integer], x: integer", "index", [([4, 5], 4, 0), ([7, 8, 9], 9, 2), ([1, 6], 6, 1)], OPEN),
    "next": case_file("n: index", "index", [(0, 0), (1, 2), (4, 8), (10, 20)], OPEN),
    "triple": case_file("n: integer", "truthy", [(n, n % 3 == 0) for n in NUMBERS], OPEN),
    "sign": case_file("n: integer", "{one-of: [below, zero, above]}", [(-5, "below"), (0, "zero"), (3, "above"), (-1, "below"), (0, "zero"), (8, "above"), (-9, "below")], OPEN),
    "squares": case_file("n: index", "integer", [(n, n * n + 2) for n in range(6)], OPEN, SEQUENCE),
    "digit": case_file("a: integer, n: integer", "integer", [(4096, 2, 9), (31, 0, 3), (725, 1, 2), (80, 1, 0)], OPEN),
    "peak": case_file("items: [integer]", "{fields: {at: index, top: integer}}", [([3, 9], [1, 9]), ([7], [0, 7]), ([1, 2, 5], [2, 5])], OPEN),
    "pad": case_file("s: text, n: integer", "text", [("ab", 4, "ab  "), ("golf", 5, "golf "), ("x", 1, "x")], OPEN),
    "mixed": case_file("x: any", "integer", [([1, [2]], 2), (5, 0)], OPEN),
    "parts": case_file("s: text", "{fields: {size: integer, back: text}}", [(s, [len(s), s[::-1]]) for s in WORDS], OPEN),
}  # fmt: skip


class Free(NamedTuple):
    challenge: str
    source: str
    twin: tuple[str, str]
    pin: str
    """Part of the `pin` line."""
    words: str
    """Part of the report."""
    extension: str = "py"


# fmt: off
FREEDOMS = [
    Free("subtract", "lambda b,a:a-b", ("a-b", "a+b"), "+order:2,1", "in the order 2,1"),
    Free("three", "lambda b,c,a:a*b-c", ("-c", "+c"), "+order:", "in the order"),
    Free("subtract", "lambda l:l[1]-l[0]", ("-", "*"), "+order:2,1+list", "as one list"),
    Free("three", "lambda a:lambda b,c:a*b-c", ("-c", "+c"), "grouped:1,2", "partly curried"),
    Free("three", "(a,b)=>c=>a*b-c", ("-c", "+c"), "grouped:2,1", "f(2, 5)(3)", "js"),
    Free("first", "lambda a,*_:0-a", ("0-", "len(_)-"), "+spread", "separate arguments"),
    Free("repeat", "s,n=input().rsplit(',');print(s*int(n))", ("int(n)", "2"), "--as commas", "parted by commas"),
    Free("repeat", "n,s=input().split(' ',1);print(s*int(n))", ("int(n)", "2"), "+order:2,1+list", 'stdin "2 ab'),
    Free("length", "wc -c", ("-c", "-c|tr 7 8"), "stdin+no-newline", "no final line end", "sh"),
    Free("subtract", "lambda:int(input())-int(input())", (")-", ")+"), "stdin+called", "standard input"),
    Free("reverse", "def f():print(input()[::-1])", ("-1", "1"), "stdin+called", "printed"),
    Free("reverse", "lambda s:''.join([]+s[::-1])", ("-1", "1"), "+chars", "list of characters"),
    Free("reverse", "lambda s:bytes(s[::-1]).decode()", ("-1", "1"), "+codes", "code points"),
    Free("flip", "lambda s:'\\n'.join(s[::-1])", ("-1", "1"), "+lines", "list of lines"),
    Free("flip", "lambda s:'\\n'.join(''.join(r+[])for r in s[::-1])", ("-1", "1"), "+grid", "lines of characters"),
    Free("reverse", "reversed", ("reversed", "sorted"), "return+chars", "list of characters"),
    Free("reverse", "list.reverse", ("reverse", "sort"), "mutate+chars", "left in its argument"),
    Free("reverse", "print([*input()][::-1])", ("-1", "1"), "print+chars", "list of characters"),
    Free("reverse", "lambda s:[*s.encode()][::-1]", ("-1", "1"), "return+codes", "code points"),
    Free("stairs", "lambda n:['#'*-~i for i in range(n)]", ("-~i", "n"), "return+lines", "list of lines"),
    Free("stairs", "lambda n:[['#']*-~i+[' ']*(n+~i)for i in range(n)]", ("' '", "'.'"), "return+grid", "lines of characters"),
    Free("stairs", "f=lambda n:n*'#'and f(n-1)+'#'*n+' \\n'", ("'#'*n+' ", "' '+'#'*n+'"), "return+text", "as if printed"),
    Free("digits", "len", ("len", "min"), "+decimal", "decimal text"),
    Free("subtract", "lambda a,b:str(a-b)", ("str(a-b)", "f'{a}-{b}'"), "return+text", "as text"),
    Free("range", "lambda n:[*map(str,range(n))]", ("(n)", "(1,n+1)"), "return+text", "as text"),
    Free("range", "lambda n:' '.join(map(str,range(n)))", ("' '", "''"), "return+text", "as text"),
    Free("digit", "lambda s,n:s[n]", ("[n]", "[~n]"), "+decimal:1", "in argument 1 alone"),
    Free("peak", "lambda l:{'top':max(l),'at':l.index(max(l))+1}", ("+1", "+2"), "+from-1", "counting from 1"),
    Free("length", "def f():print(len(open(0).read()))", ("len(", "~len("), "called+no-newline", "printed"),
    Free("squares", "i=0\nwhile 1:print(i*i+2,i*i+2*i+3);i+=2", ("+3", "+4"), "--as endless", "for ever"),
    Free("parts", "lambda s:(len(s),[*s][::-1])", ("-1", "1"), "return+chars", "list of characters"),
    Free("at", "lambda n,s:(' '+s)[n]", ("' '", "'  '"), "+from-1", "counting from 1"),
    Free("find", "lambda l,x:l.index(x)+1", ("+1", "+2"), "+from-1", "counting from 1"),
    # The twin counts its input from 1, and its output from 0.
    Free("next", "lambda n:n*2-1", ("-1", "-2"), "+from-1", "counting from 1"),
    Free("triple", "lambda n:n%3", ("%3", "%3*(n!=7)"), "--output swapped", "swapped"),
    Free("triple", "lambda n:'yn'[n%3>0]", (">0", ">1"), "values:true=", 'true = "y", false = "n"'),
    Free("triple", "lambda n:n%3+5", ("%3", "%6"), "values:true=5", "anything else"),
    Free("triple", "lambda n:n%3and-1or n", ("%3", "%3*(n<10)"), "values:false=-1", "anything else"),
    Free("triple", "exit(int(input())%3*7)", ("%3", "%4"), "--result exit-code", "exit code"),
    Free("sign", "n=int(input());exit((n>0)+(n>=0))", (">=0", ">-2"), "--result exit-code", "exit code"),
    Free("digits", "exit(len(input()))", ("len", "int"), "--result exit-code", "exit code"),
    Free("digits", "lambda n:exit(len(str(n)))", ("len(str(n))", "n%5"), "--result exit-code", "exit code"),
    Free("triple", "lambda n:[n][n%3]", ("%3", "%2"), "--result error", "an error for false"),
    Free("triple", "lambda n:n/(n%3)", ("%3", "%9"), "--result error", "an error for true"),
    # The twin is right in its last term alone.
    Free("squares", "lambda n:[i*i+2for i in range(n)]", ("i*i", "i*~-n"), "return+first-n", "first n terms"),
    Free("squares", "for i in range(int(input())):print(i*i+2)", ("int(input())", "int(input())+2"), "print+first-n", "first n terms"),
    Free("squares", "i=0\nwhile 1:print(i*i+2);i+=1", ("while 1", "while i<9"), "--as endless", "for ever"),
    Free("squares", "def f(i=0):\n while 1:yield i*i+2;i+=1", ("i*i", "i*i%20"), "endless+called", "for ever"),
    Free("squares", "def f():\n i=0\n while 1:print(i*i+2,end=' ');i+=1", ("i=0", "i=1"), "endless+called", "printed"),
]
# fmt: on


@pytest.mark.parametrize("free", FREEDOMS, ids=lambda free: f"{free.challenge}: {free.source}")
def test_a_freedom_is_found_and_its_twin_fails(judge, free):
    need(free.extension)
    judge.challenge("task", CHALLENGES[free.challenge])
    name = f"try.{free.extension}"
    report = judge.text("task", free.source, name=name, code=0)
    (pin,) = [line.split(None, 1)[1] for line in report.splitlines() if line.startswith("  pin ")]
    assert free.pin in pin + " "
    assert free.words in report
    assert judge("run", "task", name, *shlex.split(pin), code=0).stdout == report
    assert free.source.count(free.twin[0]) == 1
    assert judge.run("task", free.source.replace(*free.twin), name=name)["failure"]
    assert judge.run("task", free.source, "--io", "declared", name=name)["failure"]


@pytest.fixture
def task(judge):
    judge.write("judge.yaml", "version: 1\n")
    for name, text in CHALLENGES.items():
        judge.challenge(name, text)
    return judge


@pytest.mark.parametrize(
    ("challenge", "source"),
    [
        # One freedom on some cases, and another on the rest.
        ("reverse", "lambda s:''.join(s)[::-1]if len(s)>2else[*s][::-1]"),
        ("subtract", "lambda a,b:abs(a-b)"),
        # Words are not lines, and nothing is summed or counted for an entry.
        ("stairs", "print(*['#'*-~i for i in range(int(input()))])"),
        ("length", "lambda s:[1]*len(s)"),
        ("length", "lambda s:'1'*len(s)"),
        ("pad", "lambda s,n:s"),
        ("find", "lambda l,x:'a'"),
        ("mixed", "lambda x:1"),
        # Exceeding a limit is no error.
        ("triple", "lambda n:n%3and bytearray(600<<20)and 0or n"),
        ("triple", "lambda n:n%3and __import__('time').sleep(2)or n"),
    ],
)
def test_what_no_freedom_allows(task, challenge, source):
    assert task.run(challenge, source, "--time-limit", "0.5")["failure"]


@pytest.mark.parametrize(
    ("challenge", "source"),
    [("subtract", "lambda b,a:a-b"), ("triple", "lambda n:n%3+5"), ("squares", "i=0\nwhile 1:print(i*i+2);i+=1")],
)  # fmt: skip
@pytest.mark.slow
def test_a_freedom_is_kept_in_the_record_and_needs_an_open_challenge(task, challenge, source):
    stored = task.json("submit", challenge, "-l", "py", "-e", source, "--author", "ann", code=0)
    (checked,) = task.json("check", challenge, code=0)["results"]
    assert checked["convention"] == stored["results"][0]["convention"]
    assert "ann" in task("board", challenge, code=0).stdout
    task("board", "--html", "site", code=0)
    task.challenge(challenge, CHALLENGES[challenge].replace(OPEN, ""))
    assert "io: open" in task("check", challenge, code=1).stdout


def test_too_few_cases_cannot_tell_a_freedom_from_luck(judge):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge(
        "odd", case_file("n: integer", "truthy", [(1, True), (2, False), (5, True)], OPEN)
    )
    assert "from luck" in judge.run("odd", "lambda n:n==2")["notes"][0]
    assert "too few" in judge("submit", "odd", "try.py", "--author", "ann", code=2).stderr
    judge.write("solutions/odd/ann.py", "lambda n:n==2")
    assert "challenge is at fault" in judge("check", code=2).stderr
    assert judge.run("odd", "lambda n:n%2")["notes"] == []


def test_a_declared_challenge_hints_at_the_freedom_that_is_missing(judge):
    judge.challenge("task", CHALLENGES["subtract"].replace(OPEN, ""))
    (note,) = judge.run("task", "lambda b,a:a-b")["notes"]
    assert "in the order 2,1" in note
    assert "--io open" in note
    assert judge.run("task", "lambda b,a:a-b", "--io", "open")["verdict"] == "pass"
    assert judge.run("task", "lambda a,b:a*b")["notes"] == []


def test_a_wrong_answer_is_reported_under_the_freedom_that_it_uses(task):
    result = task.run("subtract", "lambda b,a:(a-b)*(a<90)")
    assert (result["convention"]["input"], result["failure"]["input"]) == (
        "default+order:2,1",
        [90, 9],
    )
    result = task.run("triple", "lambda n:n%3<1<n-2")
    assert (result["convention"]["output"], result["failure"]["input"]) == ("exact", [3])


def test_state_left_by_one_try_does_not_rule_out_the_next(task):
    source = "seen=[]\ndef f(b,a):seen.append(type(a));return a-b if{*seen}=={int}else 1/0"
    assert task.run("subtract", source)["verdict"] == "pass"


def test_show_says_what_is_allowed(task):
    shown = task("show", "at", code=0).stdout
    assert "n: index" in shown
    assert "every index counted from 1" in shown
    assert "truthy" not in shown
    assert "io: declared" in task("show", "rps", code=0).stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--input", "default+chars"), "cannot have +chars"),
        (("--input", "default+order:1,1"), "Choose +order:2,1"),
        (("--input", "default+lenght"), "Did you mean 'length'"),
        (("--input", "default+length:after"), "cannot have +length"),
        (("--as", "grouped"), "grouped:1,2"),
        (("--as", "endless"), "cannot take --as endless"),
        (("--result", "return+chars"), "does not fit this challenge"),
        (("--result", "error"), "does not fit this challenge"),
        (("--io", "declared", "--as", "commas"), "io: open"),
    ],
)
def test_a_pin_that_makes_no_sense_is_refused(task, words, said):
    assert said in task("run", "subtract", "-l", "py", "-e", "0", *words, code=2).stderr


def test_a_sequence_has_one_index(judge):
    judge.challenge("task", CHALLENGES["digits"].replace(OPEN, SEQUENCE))
    assert "task.yaml:1: a sequence has one argument" in judge("show", "task", code=2).stderr


def test_a_pinned_answer_finds_the_input_that_it_needs(task):
    assert task.run("reverse", "list.reverse", "--result", "mutate+chars")["verdict"] == "pass"
    one_too_many = "lambda n:[i*i+2for i in range(n+1)]"
    assert task.run("squares", one_too_many, "--result", "return+first-n")["failure"]
    done = task("run", "triple", "try.py", "--result", "error", "--strict", code=2)
    assert "--strict fails every error" in done.stderr


def test_one_case_need_not_show_the_freedom(task):
    result = task.run("flip", "lambda l:l[::-1]", "--case", '["q"]')
    assert (result["verdict"], result["convention"]["input"]) == ("pass", "default+lines")


def test_a_failure_says_what_counting_from_one_expects(task):
    failure = task.run("find", "lambda l,x:min(2,l.index(x)+1)")["failure"]
    assert failure["difference"] == "counting from 1, it should be 3"
