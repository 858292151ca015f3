"""`judge solve`, `judge list` and `judge show`."""

import json
import subprocess

import pytest
from support import COMPARE, REPOSITORY

from judge.challenge import casefile

BUNDLED = ["house-of-cards", "modten", "rps", "scorecard-play", "scorecard-winner"]


def published(name):
    return casefile.load(REPOSITORY / "cases" / f"{name}.yaml").cases


def as_json(value):
    return json.loads(json.dumps(value))


def flat(value):
    if isinstance(value, list | tuple):
        return [word for item in value for word in flat(item)]
    return [value if isinstance(value, str) else json.dumps(value)]


@pytest.mark.parametrize("name", BUNDLED)
def test_jsonl_answers_every_published_case(judge, name):
    cases = published(name)
    lines = "".join(json.dumps(case.input) + "\r\n\n" for case in cases)
    answers = judge("solve", name, "--jsonl", stdin=lines, code=0).stdout.splitlines()
    assert list(map(json.loads, answers)) == as_json([case.expected for case in cases])


@pytest.mark.parametrize("name", BUNDLED)
def test_typed_words_give_the_answer_and_its_explanation(judge, name):
    case = published(name)[0]
    answer = case.expected if isinstance(case.expected, str) else json.dumps(case.expected)
    assert judge("solve", name, *map(json.dumps, case.input), code=0).stdout == answer + "\n"
    first, *why = judge("solve", name, "--explain", *flat(case.input), code=0).stdout.splitlines()
    assert first == answer
    assert why
    assert "no explanation" not in why[0]


@pytest.mark.parametrize("name", BUNDLED)
def test_input_of_the_wrong_shape_is_refused(judge, name):
    done = judge("solve", name, "1", "x", code=2)
    assert "not legal input" in done.stderr
    assert not done.stdout


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (["modten", "Js 3s Ks Kh"], "first"),
        (["modten", "[Js, 3s]", "[Ks, Kh]"], "first"),
        (["modten", '[["Js","3s"],["Ks","Kh"]]'], "first"),
        (["rps", "2", "0 1 1", "1, 1, 0"], "[0, 1]"),
        (["modten", '["Js", "3s"], ["Ks", "Kh"]'], "first"),
        (["rps", "2,", "[0,", "1,", "1],", "[1,", "1,", "0]"], "[0, 1]"),
        (["compare", "-3", "-20"], "greater"),
    ],
)
def test_input_may_be_typed_in_several_ways(compare, words, answer):
    assert compare("solve", *words, code=0).stdout == answer + "\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["modten", "7c", "7c", "8s", "Ks"], "7c"),
        (["modten", "7c", "Qh", "8s"], "3 words"),
        (["modten", "[7c, Qh", "[8s, Ks]"], "not valid YAML"),
        (["modten"], "Give the input"),
        (["rps", "3", "0", "1", "1", "1", "1", "0"], "must sum to n = 3"),
        (["compare", "1.5", "2"], "expected an integer"),
        (["compare", "", "2"], "an empty word"),
        (["compare", "1", "2", "--jsonl"], "takes no INPUT"),
    ],
)
def test_illegal_input_is_refused_with_the_reason(compare, words, cause):
    assert cause in compare("solve", *words, code=2).stderr


@pytest.mark.parametrize(
    "line", ["[1, 2", "[1]", '[1, "2"]', "[1, true]", "7", "[" * 5000], ids=range(6)
)
def test_jsonl_answers_up_to_a_bad_line_and_names_it(compare, line):
    done = compare("solve", "compare", "--jsonl", stdin=f"[1, 2]\n\n{line}\n[2, 1]\n", code=2)
    assert done.stdout == '"less"\n'
    assert "Line 3 " in done.stderr


def test_jsonl_bounds_nesting(judge):
    file = "input: {a: any}\noutput: integer\ncases: [{input: [1], expected: 1}]"
    judge.challenge("one", file, reference="def f(a): return 1")
    lines = "".join("[" * depth + "]" * depth + "\n" for depth in (64, 65))
    done = judge("solve", "one", "--jsonl", stdin=lines, code=2)
    assert done.stdout == "1\n"
    assert "Line 2 is not legal input: nesting" in done.stderr


def test_jsonl_answers_a_caller_who_waits(compare):
    with compare.start("solve", "compare", "--jsonl", stdin=subprocess.PIPE) as process:
        for line, answer in (("[1, 2]", '"less"\n'), ("[2, 2]", '"equal"\n')):
            print(line, file=process.stdin, flush=True)
            assert process.stdout.readline() == answer
    assert process.returncode == 0


def test_without_a_reference_only_published_cases_are_solved(judge):
    judge.challenge("compare", COMPARE)
    assert judge("solve", "compare", "3", "2", code=0).stdout == "greater\n"
    assert "has no reference" in judge("solve", "compare", "3", "1", code=2).stderr


def test_list_has_the_workspace_and_the_bundled_challenges(compare):
    compare.challenge("rps", COMPARE)
    rows = {row["name"]: row for row in compare.json("list", code=0)["challenges"]}
    assert list(rows) == ["compare", "rps", *sorted({"house-of-cards-bot", *BUNDLED} - {"rps"})]
    assert rows["rps"] == {"name": "rps", "title": "Compare two numbers", "bundled": False}
    assert rows["modten"]["bundled"]
    assert "ModTen" in compare("list", code=0).stdout


def test_list_reads_no_cases_and_runs_no_code(judge):
    unreadable = "input: {}\ncases:\n" + "- {not: [valid\n" * 1000
    files = {
        "a-first": "title: The title\n" + unreadable,
        "a-folded": "title: >-\n  The\n  title\n\n" + unreadable,
        "a-last": unreadable + "title: The title",
        "a-marked": ("title: The title\r\n\r\n" + unreadable).encode("utf-8-sig"),
        "a-wide": ("title: The title\n" + unreadable).encode("utf-16"),
        "b-untitled": unreadable,
        "c-broken": "{",
    }
    for name, content in files.items():
        judge.challenge(name, content, hooks="1/0")
    titles = [row["title"] for row in judge.json("list", code=0)["challenges"]]
    assert titles[:6] == ["The title"] * 5 + [""]
    assert "has an error" in titles[6]


@pytest.mark.parametrize("name", BUNDLED)
def test_show_has_every_section(judge, name):
    lines = judge("show", name, code=0).stdout.splitlines()
    assert lines[0].startswith(f"{name}: ")
    assert {"Input", "Output", "Formats", "Examples", "Cases"} <= set(lines)


def test_show_gives_examples_and_counts_and_stays_inert(compare):
    compare.write("cases/compare.yaml", COMPARE + 'source: "\\e[2Jgone"\n')
    text = compare("show", "compare", code=0).stdout
    assert '3, 2 -> "greater"' in text
    assert "6 published, then 60 generated" in text
    assert "gone" in text
    assert "\x1b" not in text
