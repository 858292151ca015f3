"""Functions and programs at a referee's table, each with the ways in which it can fail."""

import shlex
import signal
import time

import pytest
from language_samples import SAMPLES
from referees import DICE, DICE_HOOKS, QUIZ, QUIZ_HOOKS, in_workspace
from support import need

from judge.challenge.challenge import Challenge
from judge.conventions.convention import Answer, Channel, Convention, Delivery, Shape, Way
from judge.engine.seat import Seat
from judge.languages.registry import Languages

LOOP = "import sys\nfor line in sys.stdin:\n a,b=map(int,line.split())\n "
QUICK = ("--time-limit", "0.4")
# The others take seconds to start or to compile, and speak the same protocol.
QUICK_DRIVERS = ["bash", "c", "javascript", "lua", "perl", "php", "python", "ruby", "tcl"]


@pytest.fixture
def quiz(judge):
    return in_workspace(judge)


@pytest.fixture
def dice(judge):
    return in_workspace(judge, "dice", DICE, DICE_HOOKS)


def failure(result):
    return result["verdict"], result["failure"]["cause"]


@pytest.mark.parametrize("language", QUICK_DRIVERS)
def test_a_function_plays_through_its_driver(quiz, language):
    need(language)
    sample = SAMPLES[language]["functions"]["subtract"]
    source = sample if isinstance(sample, str) else sample["source"]
    name = f"try.{Languages().named(language).extensions[0]}"
    result = quiz.run("quiz", source, "-l", language, name=name)
    assert (result["verdict"], result["convention"]["as"]) == ("pass", "function")
    assert (result["games"]["won"], result["games"]["points"]) == (8, None)


@pytest.mark.parametrize(
    ("source", "way", "place"),
    [
        ("lambda a:lambda b:a-b", "curried", "return"),
        ("def f(a,b):print(a-b)", "function", "print"),
        ("def f(a,b):print('thinking');return a-b", "function", "return"),
        (LOOP + "print(a-b,flush=True)", "stdin", "print"),
        ("while 1:a,b=eval(input());print(a-b)", "json", "print"),
        (
            "for l in open('/dev/stdin'):print(eval(l.replace(' ','-')),flush=True)",
            "stdin",
            "print",
        ),
        ("for e in'\\n','\\n','':print(eval(input().replace(' ','-')),end=e)", "stdin", "print"),
    ],
)
def test_a_convention_is_found_and_its_wrong_twin_fails(quiz, source, way, place):
    result = quiz.run("quiz", source)
    assert result["verdict"] == "pass"
    assert (result["convention"]["as"], result["convention"]["result"]) == (way, place)
    twin = quiz.run("quiz", source.replace("a-b", "a+b").replace("'-'", "'+'"))
    assert failure(twin) == ("wrong-answer", "illegal-move")


@pytest.mark.parametrize(
    ("source", "verdict", "cause"),
    [
        ("lambda a,b:a/0", "runtime-error", "crash"),
        ("lambda a,b:a-", "compile-error", "not-parsed"),
        ("lambda a,b:[a-b]", "wrong-answer", "illegal-move"),
        ("lambda a,b:a-b+.5", "wrong-answer", "illegal-move"),
        ("import os;f=lambda a,b:os._exit(0)", "runtime-error", "lost"),
        ("def f(a,b):\n for _ in range(10**9):0", "timeout", "time"),
        ("import time;f=lambda a,b:time.sleep(30)", "timeout", "time"),
        ("import time;f=lambda a,b:time.sleep(.3)or a-b", "timeout", "time"),
        ("lambda a,b:len(bytearray(2**30))", "memory-limit", "memory"),
        ("lambda a,b:print('x'*2**23)or a-b", "output-limit", "output"),
        ("input();print('1'*2**23)", "output-limit", "output"),
        ("print(eval(input().replace(' ','-')))", "runtime-error", "left-early"),
        (LOOP + "print(a/0)", "runtime-error", "crash"),
        (LOOP + "pass", "timeout", "time"),
        (LOOP + "print(a-b,end='',flush=True)", "timeout", "no-line-end"),
    ],
)
def test_a_fault_gets_its_verdict(quiz, source, verdict, cause):
    assert failure(quiz.run("quiz", source, *QUICK, "--cases", "1")) == (verdict, cause)


def test_a_program_that_does_not_flush_is_told_so(quiz):
    report = quiz.text("quiz", LOOP + "print(a-b)", *QUICK, code=1)
    assert "FAIL  timeout" in report
    assert "it does not flush" in report
    assert "Flush standard output after each answer" in report


def test_each_game_has_its_own_time(quiz):
    source = "import time;f=lambda a,b:time.sleep(.15)or a-b"
    in_workspace(quiz, hooks=QUIZ_HOOKS.replace("cases=8", "cases=32"))
    assert quiz.run("quiz", source, "--time-limit", "1", "--cases", "4")["verdict"] == "pass"


def test_the_referee_s_time_is_not_the_solution_s(quiz):
    slow = QUIZ_HOOKS.replace("a = answer", "a = answer; __import__('time').sleep(0.4)")
    in_workspace(quiz, hooks=slow)
    assert quiz.run("quiz", "lambda a,b:a-b", *QUICK, "--cases", "1")["verdict"] == "pass"


def test_a_turn_larger_than_a_pipe_arrives_whole(judge):
    hooks = DICE_HOOKS.replace("(die,)", "('x' * 300_007,)").replace("die + move > 6", "move == 7")
    in_workspace(judge, "long", "input: {s: text}\noutput: integer\n", hooks)
    for source in "lambda s:len(s)%100", "print(len(input())%100)":
        assert judge.run("long", source, "--cases", "2")["games"]["won"] == 2


def test_a_solution_that_ends_its_supervisor_fails(quiz):
    source = "import os;f=lambda a,b:os.kill(os.getppid(),9)or a-b"
    result = quiz.run("quiz", source, "--sandbox", "require", "--as", "function")
    assert failure(result) == ("runtime-error", "lost")


def test_a_failure_shows_its_transcript_and_the_command_replays_it(quiz):
    in_workspace(quiz, hooks=QUIZ_HOOKS.replace("cases=8", "cases=40"))
    # Its eighth call is the second turn of the third game that its process serves.
    source = "def f(a,b,n=[]):n+=[0];print('call',len(n));return a-b+(len(n)==8)"
    result = quiz.run("quiz", source, "--seed", "5")
    told = result["games"]["transcript"]
    assert (told["game"], len(told["turns"])) == (3, 2)
    assert result["failure"]["origin"] == "turn 2 of game 3"
    assert result["failure"]["printed"] == "call 7\ncall 8"
    again = quiz(*shlex.split(told["replay"])[1:], code=1).stdout
    for turn in told["turns"]:
        assert any(turn["given"] in x and x.endswith(turn["answer"]) for x in again.splitlines())
    assert result["failure"]["reason"] in again
    earlier = quiz.run("quiz", source, "--seed", "5", "--game", "2")
    assert (earlier["verdict"], earlier["games"]["transcript"]["ending"]) == ("pass", "won")


def test_the_report_does_not_depend_on_the_workers(dice):
    for source in "lambda d:3", "lambda d,n=[]:n.append(d)or 3-9*(n[4:].count(6)>1)":
        one, three = (dice.run("dice", source, "-j", jobs) for jobs in "13")
        assert one == three
    assert one["verdict"] == "wrong-answer"


def test_the_share_won_decides_and_has_a_margin(dice):
    sure, hopeless, close = (dice.run("dice", f"lambda d:{move}") for move in (6, 1, 3))
    assert (sure["verdict"], sure["games"]["share"], sure["games"]["is_close"]) == (
        "pass",
        1,
        False,
    )
    assert sure["games"]["points"] - hopeless["games"]["points"] == pytest.approx(5)
    assert failure(hopeless) == ("wrong-answer", "too-few-wins")
    assert hopeless["games"]["transcript"]["ending"].startswith("lost")
    assert close["games"]["margin"] == pytest.approx(0.107, abs=0.002)
    assert (close["verdict"] == "pass") == (close["games"]["won"] >= 40)
    assert "within the margin of error" in close["notes"][0]


def test_exactly_the_needed_share_passes(dice):
    every_other = "lambda d,n=[]:n.append(d)or len(n)%2*6"
    assert dice.run("dice", every_other)["games"]["won"] == 40
    assert dice.run("dice", every_other)["verdict"] == "pass"
    assert dice.run("dice", every_other.replace("%2", "%2*(len(n)>1)"))["verdict"] != "pass"


def test_rules_on_the_source_hold(quiz):
    in_workspace(quiz, case_file=QUIZ + "forbid: '-'\n")
    assert quiz.run("quiz", "lambda a,b:a-b")["verdict"] == "wrong-answer"
    assert quiz.run("quiz", "lambda a,b:a+~b+1")["verdict"] == "pass"


def test_an_interrupt_leaves_nothing_behind(quiz):
    begun = quiz.folder / "begun"
    quiz.write("try.py", f"import time;f=lambda a,b:open('{begun}','w')and time.sleep(60)")
    with quiz.start("run", "quiz", "try.py", "--sandbox", "off", "--time-limit", "99") as process:
        while not begun.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert not list(quiz.temporary.iterdir())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["run", "quiz", "try.py", "--case", "[1,2]"], "--game N replays one game"),
        (["run", "quiz", "try.py", "--exhaustive"], "leave out --exhaustive"),
        (["run", "quiz", "try.py", "--as", "argv"], "a program reads a line a turn"),
        (["run", "rps", "try.py", "--game", "1"], "not interactive"),
        (["solve", "quiz", "1", "2"], "is interactive"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(quiz, words, message):
    quiz.write("try.py", "lambda a,b:a-b")
    assert message in quiz(*words, code=2).stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a = answer", "a = answer / 0", "quiz.py:10: the referee raised ZeroDivisionError"),
        ("return Outcome(True)", "return True", "must return an `Outcome"),
        ("Outcome(True)", "Outcome(True, 'ten')", "points must be a number"),
        ("yield a, b", "yield a, 'b'", "The challenge is at fault"),
        ("answer = yield a, b", "answer = a - b", "must be a generator"),
        ("Referee(play)", "play", "must be a `Referee"),
        ("Referee(play)", "Referee(play, must_win=50)", "from 0 to 1"),
        ("cases=8", "cases=8, generate=play", "no use for `generate`"),
        ("output: integer", "output: truthy", "a move's plain type"),
        ("output: integer", "output: integer\ncases: [{input: [1, 1], expected: 0}]", "Remove"),
    ],
)
def test_a_broken_referee_blames_the_challenge(quiz, old, new, message):
    in_workspace(quiz, "quiz", QUIZ.replace(old, new), QUIZ_HOOKS.replace(old, new))
    assert message in quiz("run", "quiz", "-l", "python", "-e", "lambda a,b:a-b", code=2).stderr


def test_a_turn_ends_its_line_in_a_language_whose_input_has_no_final_one(quiz):
    program = Convention(Shape("default"), Delivery(Way.STDIN), Answer(Channel.PRINT))
    seat = Seat(Challenge(quiz.folder / "cases/quiz.yaml"), Languages().named("fish"), program, [])
    assert seat.render((7, 2)) == b"7 2\n"
