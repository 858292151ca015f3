"""`random: true`: every listed answer must turn up, and a fair solution all but never fails."""

import math
from fractions import Fraction

import pytest
from support import need

from judge.grading import lotteries as odds

SHUFFLE = """\
random: true
input: {items: [integer]}
output: [integer]
cases:
  - {input: [[1, 2]], expected: [2, 1]}
  - {input: [[5]], expected: [5]}
  - {input: [[1, 2, 3]], expected: [2, 1, 3]}
"""
COIN = "random: true\ninput: {}\noutput: integer\ncases: [{input: [], expected: 1}]\n"
CHECKED = SHUFFLE.replace("output: [integer]", "output: {type: [integer], checker: true}")
UNORDERED = SHUFFLE.replace("output: [integer]", "output: {type: [integer], unordered: true}")
DIE = """\
random: true
input: {sides: integer}
output: {type: integer, checker: true}
cases: [{input: [1], expected: 1}, {input: [6], expected: 4}]
"""
SAME_ITEMS = "check=lambda given, expected, got: sorted(got) == sorted(expected)"


def hooks(words):
    return f"from itertools import *\nfrom judge.authoring import Hooks\nhooks = Hooks({words})"


@pytest.fixture
def lottery(judge):
    judge.challenge("shuffle", SHUFFLE, hooks("answers=permutations"))
    judge.challenge("coin", COIN, hooks("answers=lambda: [0, 1]"))
    return judge


@pytest.mark.parametrize("answers", [2, 3, 6, 24, 120])
@pytest.mark.parametrize("lotteries", [1, 25])
def test_a_fair_solution_fails_less_than_once_in_ten_million(answers, lotteries):
    def chance_of_a_miss(count):
        """Exactly, by inclusion and exclusion."""
        ways = (
            (-1) ** (left + 1) * math.comb(answers, left) * (answers - left) ** count
            for left in range(1, answers + 1)
        )
        return lotteries * Fraction(sum(ways), answers**count)

    needed = odds.draws_needed(answers, lotteries)
    assert chance_of_a_miss(needed) <= Fraction(1, 10**7) < chance_of_a_miss(needed - 2)


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("from random import*\nf=lambda l:sample(l,len(l))", "return"),
        ("from random import*\ndef f(l):shuffle(l)", "mutate"),
        ("from random import*\ndef f(l):print(sample(l,len(l)))", "print"),
        ("from random import*\nl=input().split();shuffle(l);print(*l)", "print"),
    ],
)
def test_a_fair_shuffle_passes(lottery, source, result):
    found = lottery.run("shuffle", source)
    assert (found["verdict"], found["convention"]["result"]) == ("pass", result)
    assert "All 8 possible answers turned up" in found["notes"][0]


@pytest.mark.parametrize(
    "source",
    [
        "lambda l:l",
        "from random import*\ndef f(l):i=randrange(len(l));return l[i:]+l[:i]",
        "from random import*\nseed(1);l=input().split();shuffle(l);print(*l)",
    ],
)
@pytest.mark.slow
def test_a_shuffle_that_misses_an_order_fails(lottery, source):
    found = lottery.run("shuffle", source)
    assert (found["verdict"], found["failure"]["cause"]) == ("wrong-answer", "never-given")
    assert sorted(found["failure"]["expected"]) == found["failure"]["input"][0]


def test_an_answer_that_is_not_listed_fails(lottery):
    found = lottery.run("shuffle", "lambda l:l[1:]")
    assert (found["failure"]["cause"], found["convention"]["result"]) == ("mismatch", "return")


def test_a_wrong_answer_among_the_draws_fails(lottery):
    late = "c=[1]*12+[7,0]\nf=lambda c=iter(c):next(c,0)"
    assert lottery.run("coin", late)["failure"]["got"] == "7"


def test_what_forks_share_is_drawn_afresh_in_real_processes(lottery):
    assert lottery.run("coin", "print(hash('a')%2)")["verdict"] == "pass"
    assert lottery.run("coin", "print(hash(1)%2)")["verdict"] == "wrong-answer"


def test_a_function_whose_generator_is_never_seeded_passes(lottery):
    need("c")
    assert lottery.run("coin", "f(){return rand()%2;}", name="try.c")["verdict"] == "pass"


@pytest.mark.slow
def test_a_program_that_is_seeded_by_the_clock_is_waited_for(lottery):
    need("c")
    found = lottery.run("coin", 'main(){printf("%d",time(0)&1);}', name="try.c")
    assert found["verdict"] == "pass"
    found = lottery.run("coin", 'main(){printf("%d",time(0)>0);}', name="try.c")
    assert found["failure"]["cause"] == "never-given"


def test_with_a_checker_alone_any_right_answers_pass(judge):
    judge.challenge("shuffle", CHECKED, hooks(SAME_ITEMS))
    fair = "from random import*\nf=lambda l:sample(l,len(l))"
    assert judge.run("shuffle", fair)["verdict"] == "pass"
    assert judge.run("shuffle", "lambda l:l*2", "--result", "return")["verdict"] == "wrong-answer"


@pytest.mark.parametrize(
    ("case_file", "words", "right", "wrong"),
    [
        (DIE, "check=lambda given, _, got: 0 < got <= given[0]", "randint(1,n)", "1"),
        (UNORDERED, "", "sample(n,len(n))", "n"),
        (UNORDERED, "", "shuffle(n)", "0"),
    ],
)
def test_a_random_answer_must_vary(judge, case_file, words, right, wrong):
    judge.challenge("task", case_file, hooks(words))
    assert judge.run("task", f"from random import*\nlambda n:{right}")["verdict"] == "pass"
    found = judge.run("task", f"lambda n:{wrong}")
    assert found["failure"]["cause"] == ("mismatch" if wrong == "0" else "not-random")
    assert found["convention"]["result"] == "return"


@pytest.mark.slow
def test_a_program_must_vary_too(judge):
    judge.challenge("die", DIE, hooks("check=lambda given, _, got: 0 < got <= given[0]"))
    assert judge.run("die", "import random;print(random.randint(1,int(input())))")["ok"]
    assert judge.run("die", "print(1)")["failure"]["cause"] == "not-random"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("sample(l,len(l))", None),
        # Biased, but every order is possible.
        ("sorted(l,key=lambda x:random()+(x==l[0])/9)", None),
        ("sorted(l,key=lambda _:randint(0,3))", "never-given"),
        ("sample(l[:4],len(l[:4]))+l[4:]", "never-given"),
        ("sample(l[:5],len(l[:5]))+l[5:]", "never-given"),
    ],
)
def test_the_largest_inputs_are_drawn_too(judge, body, cause):
    judge("new", "sh", "--kind", "random", code=0)
    failure = judge.run("sh", f"from random import*\nlambda l:{body}")["failure"]
    assert (failure and failure["cause"]) == cause


def test_a_function_that_counts_through_the_answers_fails(lottery):
    counter = "from itertools import*\nf=lambda c=cycle([0,1]):next(c)"
    assert lottery.run("coin", counter)["failure"]["cause"] == "not-random"


NAIVE = "def f(l):\n for i in range(len(l)):j=randrange(len(l));l[i],l[j]=l[j],l[i]"


@pytest.mark.parametrize(
    ("name", "source", "is_fair"),
    [
        ("try.js", "l=>l.sort(_=>Math.random()-.5)", False),
        ("try.py", f"from random import*\n{NAIVE}", False),
        ("try.py", "from random import*\nlambda l:sample(l,len(l))", True),
    ],
)
@pytest.mark.slow
def test_equal_chances_can_be_asked_for(judge, name, source, is_fair):
    need(name[-2:])
    judge("new", "sh", "--kind", "random", code=0)
    assert judge.run("sh", source, name=name)["verdict"] == "pass"
    case_file = judge.folder / "cases/sh.yaml"
    case_file.write_text(case_file.read_text() + "uniform: true\n")
    failure = judge.run("sh", source, name=name)["failure"]
    assert (failure and failure["cause"]) == (None if is_fair else "not-uniform")


@pytest.mark.parametrize(("draws", "answers"), [(600, 2), (600, 24), (2000, 120)])
def test_a_fair_solution_is_called_unfair_less_than_once_in_ten_million(draws, answers):
    ways = (
        math.comb(draws, count) * (answers - 1) ** (draws - count)
        for count in range(draws + 1)
        if odds.is_unfair(count, draws, 1 / answers, answers)
    )
    assert 0 < answers * Fraction(sum(ways), answers**draws) < Fraction(1, 10**7)


def test_a_checker_judges_inputs_with_too_many_answers_to_list(judge):
    large = f"  - {{input: [{list(range(30))}], expected: {list(range(30))}}}\n"
    fair = "from random import*\nf=lambda l:sample(l,len(l))"
    judge.challenge("shuffle", CHECKED + large, hooks(f"answers=permutations, {SAME_ITEMS}"))
    assert judge.run("shuffle", fair)["verdict"] == "pass"
    assert judge.run("shuffle", "lambda l:l")["failure"]["cause"] == "never-given"
    only_ten = "from random import*\nlambda l:sample(l[:10],len(l[:10]))+l[10:]"
    assert "at position" in judge.run("shuffle", only_ten)["failure"]["reason"]


@pytest.mark.parametrize(
    ("case_file", "words", "cause"),
    [
        (DIE + "uniform: true", "check=max", "needs to know the possible answers"),
        (DIE.replace("random", "uniform"), "check=max", "Add `random: true`"),
        (COIN, "", "needs a way to tell the right answers"),
        (COIN.replace("random: true", ""), "answers=list", "needs `random: true`"),
        (COIN.replace("integer", "{type: number, tolerance: 1}"), "answers=list", "a plain type"),
        (COIN, "answers=lambda: [1]", "no case has from 2 to 1,000"),
        (COIN, "answers=lambda: [0, 2]", "does not list"),
        (COIN, "answers=lambda: ['one']", "expected integer"),
        (SHUFFLE, "answers=lambda x: permutations(x) if x[1:] else repeat(x)", "a `check` hook"),
        (
            COIN.replace("integer", "{type: integer, checker: true}"),
            "answers=lambda: [0, 1], check=lambda given, expected, got: got",
            "which `check` refuses",
        ),
    ],
)
def test_a_challenge_that_cannot_work_is_blamed(judge, case_file, words, cause):
    judge.challenge("coin", case_file, hooks(words))
    assert cause in judge("run", "coin", "-l", "python", "-e", "lambda x:x", code=2).stderr
