"""Screening rules out wrong variants, spares right ones, and lets no variant harm another."""

import contextlib

import pytest
from support import COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE, need, need_sandbox

from judge.challenge.challenge import Challenge
from judge.engine.plan import Plan, Selection
from judge.execution import pool, screener
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.sandbox import Sandbox
from judge.grading.grader import JudgingOptions
from judge.judging import judge, screen
from judge.languages.registry import Languages
from judge.model.records import Pins

READ = "n=int(input());print("
DOUBLE = "input: {n: integer}\noutput: integer\ncases:\n" + "".join(
    f"  - {{input: [{n}], expected: {2 * n}}}\n" for n in range(1, 81)
)


@pytest.fixture
def screening(tmp_path):
    with contextlib.ExitStack() as stack:

        def opened(language, source, files=(DOUBLE, "", "lambda n:2*n")):
            need(language)
            need_sandbox()
            names = ("cases/task.yaml", "cases/task.py", "solutions/task/reference.py")
            for name, text in zip(names, files, strict=True):
                if text:
                    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                    (tmp_path / name).write_text(text)
            host = Host.of(Sandbox("require"), {}, 2)
            plan = Plan(Challenge(tmp_path / names[0]), Selection(), host)
            stack.callback(plan.close)
            solution = Solution("entry", source.encode(), Languages().named(language))
            result = judge(plan, solution, Pins(), host, JudgingOptions())
            assert result.passed
            found = stack.enter_context(screen(plan, solution, result.convention, host))

            def sift(*sources, inputs=None):
                misses = found.sift([each.encode() for each in sources], inputs)
                return [miss and (str(miss.verdict), miss.input) for miss in misses]

            sift.add = found.add
            return sift

        yield opened


@pytest.fixture
def sandboxes(monkeypatch):
    started, real = [], pool.Worker
    monkeypatch.setattr(pool, "Worker", lambda *a, **k: started.append(1) or real(*a, **k))
    return started


@pytest.mark.parametrize(
    ("language", "right", "also_right", "wrong_on_77", "broken"),
    [
        ("python", "lambda n:n*2", "lambda n:n*2.", "lambda n:n*2+(n==77)", "lambda n:n*"),
        ("python", "def f(n):return n*2", "g=lambda n:n+n", "f=lambda n:n*2-(n==77)", "def"),
        ("python", f"{READ}n*2)", f"{READ}n+n)", f"{READ}n*2+(n==77))", READ),
        ("javascript", "n=>n*2", "n=>n+n", "n=>n*2+(n==77)", "n=>n*"),
        ("javascript", "f=n=>n?f(n-1)+2:0", "g=n=>n+n", "f=n=>n*2+(n==77)", "f=n=>n*"),
        ("perl", "sub{2*pop}", "sub{$_[0]<<1}", "sub{2*$_[0]+($_[0]==77)}", "sub{2*"),
        ("c", "f(n){return n*2;}", "f(n){return n+n;}", "f(n){return n*2+(n==77);}", "f(n){"),
    ],
)  # fmt: skip
def test_only_right_variants_survive(
    screening, sandboxes, language, right, also_right, wrong_on_77, broken
):
    sift = screening(language, right)
    sandboxes.clear()
    *misses, unloaded = sift(*[right, also_right, wrong_on_77] * 3, broken)
    assert misses == [None, None, ("wrong-answer", (77,))] * 3
    assert unloaded[0] in ("compile-error", "runtime-error")
    # A core has one to run in, and one to compile in.
    assert len(sandboxes) <= 4


@pytest.mark.parametrize(
    ("language", "right", "harmful"),
    [
        ("python", "lambda n:abs(n)*2", "lambda n:[0 for _ in range(10**9)if 0]"),
        ("python", "lambda n:abs(n)*2", "lambda n:sum(range(2*10**9))"),
        ("python", "lambda n:abs(n)*2", "lambda n:len(bytearray(3*10**8))"),
        ("python", "lambda n:abs(n)*2", "lambda n:__import__('os')._exit(0)"),
        ("python", "lambda n:abs(n)*2", "lambda n:__import__('os').write(4,b'~99999 1\\n')"),
        ("python", "lambda n:abs(n)*2", "import builtins as b;b.abs=str\nlambda n:0"),
        ("javascript", "n=>Math.abs(n)*2", "n=>{for(i=0;i<1e11;)i++}"),
        ("javascript", "n=>Math.abs(n)*2", "n=>process.reallyExit(0)"),
        ("javascript", "n=>Math.abs(n)*2", "n=>Math.abs=_=>0"),
    ],
)
def test_a_harmful_variant_harms_no_other(screening, language, right, harmful):
    misses = screening(language, right)(*[right] * 5, harmful, *[right] * 5)
    assert [bool(miss) for miss in misses] == [False] * 5 + [True] + [False] * 5


def test_replies_that_are_lost_with_a_process_rule_out_no_other_variant(screening, monkeypatch):
    ask, right = screener.ask, "lambda n:abs(n)*2"

    def losing_replies(*arguments):
        replies, ended = ask(*arguments)
        return [] if ended else replies, ended

    monkeypatch.setattr(screener, "ask", losing_replies)
    misses = screening("python", right)(right, "lambda n:__import__('os')._exit(0)", right)
    assert [bool(miss) for miss in misses] == [False, True, False]


def test_a_variant_does_not_find_the_last_ones_globals(screening):
    sift = screening("javascript", "n=>n*(k=2)")
    assert sift("n=>n*(k=2)", "n=>n*k") == [None, ("runtime-error", (1,))]


def test_a_variant_may_declare_the_last_ones_constants_and_does_not_find_them(screening):
    named = "function g(n){return n*k}"
    misses = screening("javascript", "n=>n*2")(*[f"const k=2;{named}"] * 2, named)
    assert [bool(miss) for miss in misses] == [False, False, True]


@pytest.mark.parametrize("language", ["python", "ruby"])
def test_a_variant_may_label_outcomes_otherwise(screening, language):
    form = {"python": "lambda a,b:{}", "ruby": "->a,b{{{}}}"}[language].format
    sift = screening(language, form("a-b"), (COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE))
    relabelled, merged = form("b-a"), form("a>b")
    assert [bool(miss) for miss in sift(relabelled, merged)] == [False, True]
    clipped = form("(a+500)%1000-(b+500)%1000")
    assert sift(clipped) == [None]
    assert sift(relabelled, clipped, inputs=[(600, 1)]) == [None, ("wrong-answer", (600, 1))]


def test_an_added_input_rules_out_what_survived(screening):
    sift = screening("python", "lambda n:n*2")
    assert sift("lambda n:n%99*2") == [None]
    sift.add([(100,)], [b"200"])
    assert sift("lambda n:n%99*2") == [("wrong-answer", (100,))]


def test_the_original_is_no_measure_where_it_is_wrong(screening):
    sift = screening("python", "lambda n:n%99*2")
    found = sift("lambda n:n%99*2", "lambda n:n*2", inputs=[(5,), (100,)])
    assert found == [("wrong-answer", (100,)), None]


def test_the_deadliest_case_comes_first(screening):
    sift = screening("python", "lambda n:n*2")
    sift("lambda n:n*2+(n==77)")
    assert sift("lambda n:0") == [("wrong-answer", (77,))]
