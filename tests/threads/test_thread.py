"""`judge thread`, and an address in place of a question's file."""

import json
import subprocess
import sys

import pytest
from stack_server import ADDRESS, post
from support import need_sandbox

from judge.execution.host import Host
from judge.execution.sandbox import Sandbox
from judge.grading.grader import JudgingOptions
from judge.importers.draft import Draft
from judge.importers.question import QuestionReading
from judge.languages.registry import Languages
from judge.model.records import Case
from judge.model.types import Exact
from judge.threads.answers import read
from judge.threads.api import PostedAnswer
from judge.threads.thread import choose
from judge.variants.customary import Customs

CASES = "".join(f"{n} -&gt; {n * n}\n" for n in (1, 2, 3, 5, 8, 10, 12, 20))
QUESTION = (
    "<p>Given a positive integer, output its square. The shortest code wins.</p>\n"
    f"<h2>Test cases</h2>\n<pre><code>{CASES}</code></pre>"
)
RIGHT = [f"lambda {name}:{name}*{name}" for name in "abcdefgh"]


def python(code):
    return post(f"Python 3, {len(code)} bytes", code)


@pytest.fixture
def thread(stack, judge):
    need_sandbox()
    stack.question = QUESTION

    def results(answers, *words, code=None):
        stack.answers = answers
        report = judge.json("thread", ADDRESS, *words, code=code)
        return report, sorted(report["results"], key=lambda each: each["solution"])

    return results


def test_only_an_answer_that_runs_and_is_wrong_is_called_wrong(thread):
    expected = {
        python("lambda n:n*n"): ("pass", "pass", None),
        python("lambda n:n*n%300"): ("wrong-answer", "fail", None),
        python("lambda n:hex(n*n)+'!'"): ("wrong-answer", "unsure", None),
        python("print(n*n)"): ("skipped", "not-run", "snippet"),
        python("int(input())**2"): ("skipped", "not-run", "snippet"),
        python("from zorblib import*\nsquare"): ("skipped", "not-run", "missing library"),
        post("Python 3.99", "lambda n:n**** 2"): ("skipped", "not-run", "another version"),
        post("Python 3 <code>-Z</code>", "lambda n:n*n"): ("skipped", "not-run", "flag"),
        post("Zorblang, 1 byte", "²"): ("skipped", "not-run", "unknown language"),
        "<p>Nice question!</p>": ("skipped", "not-run", "no code"),
        python("lambda n:n**2"): ("pass", "pass", None),
    }
    report, results = thread(list(expected), code=1)
    found = [(x["verdict"], x["answer"]["standing"], x["answer"]["cause"]) for x in results]
    assert found == list(expected.values())
    assert "2 answers confirm the draft" in " ".join(report["notes"])
    assert (results[8]["bytes"], results[8]["claimed_bytes"]) == (1, 1)


@pytest.mark.parametrize(
    ("answers", "source", "standing"),
    [
        ([2, 0, 4, 6], "lambda n:[2,0,4,7][n-1]", "fail"),
        ([2, 0, 4, 6], "lambda n:[3,0,4,6][n-1]", "unsure"),
        ([0, 0, 0, 6], "lambda n:0", "unsure"),
        ([2, 0, 4, 2**60 + 1], "lambda n:[2,0,4,2**60][n-1]", "unsure"),
    ],
    ids=["a bug", "the first case", "a constant", "overflow"],
)
def test_a_few_right_cases_may_be_luck(judge, thread, answers, source, standing):
    cases = [{"input": [n], "expected": answer} for n, answer in enumerate(answers, 1)]
    judge.challenge("few", f"input: {{n: integer}}\noutput: integer\ncases: {json.dumps(cases)}")
    _, (result,) = thread([python(source)], "--challenge", "few", code=1)
    assert result["answer"]["standing"] == standing


def test_the_answers_choose_among_the_readings():
    def reading(factor, count=6):
        cases = [Case((n,), factor * n) for n in range(1, 1 + count)]
        return QuestionReading(Draft("", "", {"n": "integer"}, Exact("integer"), cases), "")

    need_sandbox()
    host, sources = (
        Host.of(Sandbox("require"), {}),
        ["lambda n:3*n", "lambda n:n*3", "lambda n:3*n%17"],
    )
    rows = [read(PostedAnswer("a", "", python(x)), Languages(), host, "bytes") for x in sources]
    readings = [reading(2), reading(3), reading(3, count=5)]
    assert choose(readings, "q", rows, host, JudgingOptions()) == 1


def test_answers_are_listed_best_first_by_language(thread, stack, judge):
    stack.answers = [
        post("Python, 14 bytes", "lambda n:n**2"),
        python("lambda n:n*n%300"),
        python("lambda n:(n*n+0*n)"),
        post("Zorblang, 2 bytes", "d*"),
        python("lambda n:n*n"),
    ]
    lines = judge("thread", ADDRESS, code=1).stdout.splitlines()
    assert [line.split()[:4] for line in lines[3:8]] == [
        ["SKIP", "Zorblang", "2", "2"],
        ["PASS", "Python", "12", "12"],
        ["PASS", "Python", "13", "14"],
        ["PASS", "Python", "18", "18"],
        ["FAIL", "Python", "16", "16"],
    ]
    assert "on 20: it gives 100, not 400" in lines[7]
    table = judge("thread", ADDRESS, "--format=markdown", "-l", "py").stdout.splitlines()
    link = "[user&#124;105](https://codegolf.stackexchange.com/a/105)"
    assert (len(table), table[2]) == (6, f"| Python | 12 | 12 | {link} | pass |")


@pytest.mark.slow
def test_a_draft_that_no_answer_confirms_fails_nobody(thread, stack):
    stack.question = QUESTION.replace("400", "401")
    report, results = thread(list(map(python, RIGHT[:2])), code=2)
    assert {each["answer"]["standing"] for each in results} == {"unsure"}
    assert "No answer confirms" in report["errors"][0]


def test_a_question_with_no_cases_still_has_its_sizes_listed(thread, stack):
    stack.question = "<p>Draw something beautiful.</p>"
    report, (result,) = thread([python(RIGHT[0])], code=2)
    assert (result["verdict"], result["bytes"]) == ("skipped", 12)
    assert "--challenge" in report["errors"][0]


def test_a_stored_challenge_replaces_the_draft(compare, thread):
    _, results = thread([python("lambda a,b:a-b"), python(RIGHT[0])], "--challenge", "compare")
    assert [each["verdict"] == "pass" for each in results] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("odd_ones", "right", "differing"),
    [
        (["lambda n:n*n+(n==7)"], 7, [[7]]),
        (["lambda n:n*n+(n==7)"], 6, []),
        (["lambda n:n*n+(n==7)", "lambda n:n*n+(7==n)"], 8, []),
        (["lambda n:n*abs(n)+(n==0)"], 8, []),
        (["lambda n:n*n%2**32"], 8, []),
    ],
    ids=["lone", "too few voters", "not alone", "outside the domain", "overflow"],
)
def test_a_lone_dissenter_is_reported(thread, odd_ones, right, differing):
    _, results = thread(list(map(python, [*odd_ones, *RIGHT[:right]])), code=len(differing))
    assert {each["verdict"] for each in results} == {"pass"}
    assert [each["like"]["input"] for each in results if each["like"]] == differing
    assert ("disagrees on this input" in " ".join(results[0]["notes"])) == bool(differing)


@pytest.mark.parametrize(
    ("published", "allowed", "refused"),
    [
        ([3, 9], [1, 5000], [0, -1, 2**31]),
        ([0, -4, 2], [0, -9], [-(2**31)]),
        ([[1, 2], [3, 5, 9]], [[4], [4, 4]], [[], [0], [2, 1]]),
        ([[[1], [2]]], [[[1, 1], [2, 2]]], [[[1], [2, 2]]]),
        (["golf", "is fun"], ["zebra", "a b"], ["", "Golf", "a1", " a"]),
        (["ACGT", "GG"], ["TAG"], ["TAB"]),
        (["12:30", "01:05"], ["12:30"], ["12:05", "1230"]),
    ],
)
def test_only_inputs_like_the_published_ones_are_voted_on(published, allowed, refused):
    customs = Customs([(each,) for each in published])
    assert [each for each in (*allowed, *refused) if customs.allow((each,))] == allowed


def test_without_a_sandbox_nothing_runs_unless_that_is_asked_for(stack, judge):
    stack.question, stack.answers = QUESTION, [python(RIGHT[0])]
    assert "--sandbox off" in judge("thread", ADDRESS, env={"PATH": ""}, code=2).stderr
    assert "PASS" in judge("thread", ADDRESS, "--sandbox=off", env={"PATH": ""}, code=0).stdout


def test_an_address_is_a_question_to_run_and_to_import(stack, judge):
    stack.question = QUESTION
    judge("run", ADDRESS, "-l", "py", "-e", RIGHT[0], code=0)
    said = judge("run", ADDRESS, "-l", "py", "-e", "lambda n:n", code=1).stdout
    assert f"judge run {ADDRESS}" in said
    assert not list(judge.folder.iterdir())
    judge("import", "question", ADDRESS, "--name", "squares", code=0)
    assert "CC BY-SA 4.0" in (judge.folder / "cases/squares.yaml").read_text()
    assert [path for path, _ in stack.requests] == ["/2.3/questions/77"]


@pytest.mark.parametrize("words", [["--help"], ["run", "rps", "-l", "py", "-e", "0"]])
def test_other_commands_import_nothing_for_threads_or_links(words):
    command = [sys.executable, "-X", "importtime", "-m", "judge", *words]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert "judge.cli" in imported
    for name in ("httpx", "msgpack", "judge.threads", "judge.posts.links", "judge.trying"):
        assert name not in imported
