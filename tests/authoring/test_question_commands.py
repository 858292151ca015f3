"""`judge import question`, and a question in place of a challenge's name."""

import pytest

QUESTION = """\
# Add them up

Given a list and a number, output the sum of them all.

## Test cases

    [1, 2], 3 -> 6
    [], 0     -> 0
    [5], -1   -> 4

This is code-golf.
"""
RIGHT, WRONG = "lambda l,n:sum(l)+n", "lambda l,n:sum(l)"
DUELS = """\
Compare two throws.
Ana ganha
[6,5], [1,2]
[4,4], [3,1]
Rui ganha
[1,1], [2,2]
[3,2], [6,1]
Empate
[1,4], [2,3]
[5,5], [4,6]
"""


def files(judge):
    return sorted(path.name for path in judge.folder.rglob("*"))


def test_an_imported_question_shows_its_draft_and_judges_answers(judge):
    judge.write("sum.md", QUESTION)
    shown = judge("import", "question", "sum.md", code=0).stdout
    assert "Made cases/sum.yaml with 3 cases on lines 7 to 9" in shown
    assert "arg1: [integer], arg2: integer" in shown
    assert "[5], -1 -> 4" in shown
    assert judge("show", "sum").stdout.startswith("sum: Add them up\n  Given a list and a number")
    assert judge.run("sum", RIGHT)["verdict"] == "pass"
    assert judge.run("sum", WRONG)["verdict"] == "wrong-answer"
    assert "exists already" in judge("import", "question", "sum.md", code=2).stderr


def test_a_question_on_standard_input_is_named_by_its_title(judge):
    judge("import", "question", "-", "--input-types", "[number], number", stdin=QUESTION, code=0)
    assert "[number]" in (judge.folder / "cases" / "add-them-up.yaml").read_text()


def test_a_question_is_taken_for_a_name_and_nothing_is_written(judge):
    judge.write("sum.md", QUESTION.replace("\n", "\r\n").encode("utf-8-sig"))
    done = judge("run", "sum.md", "-l", "python", "-e", RIGHT, code=0)
    assert done.stderr.startswith("Drafted 3 cases")
    judge("run", "-", "-l", "python", "-e", WRONG, stdin=QUESTION, code=1)
    assert "Add them up" in judge("show", "sum.md", code=0).stdout
    assert files(judge) == ["sum.md"]


def test_code_beside_a_question_is_never_run(judge):
    judge.write("sum.md", QUESTION)
    judge.write("sum.py", RIGHT)
    judge("run", "sum.md", "sum.py", code=0)


@pytest.mark.parametrize("command", ["submit", "audit", "solve"])
def test_a_command_that_needs_a_stored_challenge_says_how_to_store_it(judge, command):
    judge.write("judge.yaml", "version: 1\n")
    judge.write("sum.md", QUESTION)
    judge.write("a.py", RIGHT)
    words = ["a.py", "--author", "house"] if command == "submit" else []
    assert "judge import question sum.md" in judge(command, "sum.md", *words, code=2).stderr


def test_signed_answers_pass_three_outcomes_unless_overruled(judge):
    judge.write("duel.txt", DUELS)
    assert judge.run("duel.txt", "lambda a,b:sum(a)-sum(b)")["verdict"] == "pass"
    assert judge.run("duel.txt", "lambda a,b:a[0]-b[0]")["verdict"] == "wrong-answer"
    judge("import", "question", "duel.txt", "--no-sign", code=0)
    assert judge.run("duel", "lambda a,b:sum(a)-sum(b)")["verdict"] == "wrong-answer"


def test_an_unsure_reading_is_written_only_when_it_is_chosen(judge):
    judge.write("q.txt", "Given n, multiply its digits.\nExample\n77 -> 49\n49 -> 36\n36 -> 18\n")
    refusal = judge("import", "question", "q.txt", code=2).stderr
    assert "Reading 1: 3 cases" in refusal
    assert "q.txt:3: " in refusal
    assert "q.txt:3: " in judge("run", "q.txt", "-l", "python", "-e", RIGHT, code=2).stderr
    assert "no reading 9" in judge("import", "question", "q.txt", "--reading", 9, code=2).stderr
    assert files(judge) == ["q.txt"]
    judge("import", "question", "q.txt", "--reading", 1, code=0)
    assert judge.run("q", "lambda n:n//10*(n%10)")["verdict"] == "pass"
