"""Test cases in the shapes in which challenge authors post them."""

import contextlib
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.challenge import casefile
from judge.importers.draft import render
from judge.importers.question import read_cases
from judge.model.errors import JudgeError
from judge.model.types import OneOf, Truthy, describe_type

MODTEN = """\
Player 1 wins
["Js","3s"] vs ["Ks","Kh"]
["7h","9h"] vs ["9s","7c"]
Player 2 wins
["Th","8d"] vs ["6s","Kd"]
["Jc","5c"] vs ["3s","9s"]
Draw
["Js","3s"] vs ["3d","Jd"]
["Ah","Ac"] vs ["3d","9s"]
"""
SUMS = "[1,2], 3 -> 6\n[], 0 -> 0\n[5], -1 -> 4\n"
WORDS = "abc -> cba\nhello world -> dlrow olleh\nit's -> s'ti\n"
TABLE = "| Word | Length |\n|---|---|\n| abc | 3 |\n| de | 2 |\n"
PRIMES = "Truthy:\n2\n3\nFalsy:\n4\n1\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Imports a post, and gives the case file as it loads, with the importer's notes."""
    path = tmp_path_factory.mktemp("posts") / "post.txt"

    def read(post):
        path.write_bytes(post if isinstance(post, bytes) else post.encode())
        draft = read_cases(path)
        return casefile.parse(render(draft).decode()), draft.notes

    return read


def rows(file):
    return [[*case.input, case.expected] for case in file.cases]


def signature(file):
    given = ", ".join(map(describe_type, file.arguments.values()))
    return f"{given} -> {'truthy' if file.rule == Truthy() else describe_type(file.rule.type)}"


INTEGERS = ("integer -> integer", [[1, 2], [3, -4]])
TWO = ("integer, integer -> integer", [[1, 2, 3], [4, 5, 9]])
TRUTHY = ("integer -> truthy", [[2, True], [3, True], [4, False]])


@pytest.mark.parametrize(
    ("post", "types", "cases"),
    [
        *(
            (f"1{x}2\n3{x}-4", *INTEGERS)
            for x in (" -> ", "->", " => ", "→", "\t", " --> ", "\t\t")
        ),
        ("1 -> 2\n3 => −4", *INTEGERS),
        ("1\t->\t2\n3\t->\t-4", *INTEGERS),
        ("1 -> 2 # as 1 -> 1+1\n3 -> -4  // odd", *INTEGERS),
        ("1 -> 2 (the first)\n3 -> -4 <- edge case", *INTEGERS),
        ("1. 1 -> 2\n2. 3 -> -4", *INTEGERS),
        ("Input: 1, Output: 2\ninput: 3 -> output: -4", *INTEGERS),
        ("n = 1 -> 2\nn = 3 -> -4", *INTEGERS),
        ("1 -> 2,\n3 -> -4;", *INTEGERS),
        ("Input -> Output\n1 -> 2\n3 -> -4", *INTEGERS),
        ("Input: 1\nOutput: 2\n\nInput: 3\nOutput: -4", *INTEGERS),
        ("| Input | Output |\n|---|---|\n| 1 | 2 |\n| `3` | `-4` |", *INTEGERS),
        ("Input:\n1\nOutput:\n2\n\nInput:\n3\nOutput:\n-4", *INTEGERS),
        ("## Sample Input 1\n```\n1\n```\n**Output**\n2\nInput 2\n3\nOutput 2\n-4", *INTEGERS),
        ("## Input\nA number.\n## Output\nAnother one.\n## Tests\n1 -> 2\n3 -> -4", *INTEGERS),
        ("| 1 | 2 |\n|---|---|\n| 3 | -4 |", *INTEGERS),
        ("Word | Length\n---|---\nabc | 3", "text -> integer", [["abc", 3]]),
        ("|x|y|\n|-|-|\n|a|b|\n|-|-|\n|c|d|\n|-|-|", "text -> text", [["a", "b"], ["c", "d"]]),
        ("| Word | Length |\n|---|---|\n| abc | 3 |", "text -> integer", [["abc", 3]]),
        ("|Word|Mirror|\n|-|-|\n|ab|ba|\n|c|c|", "text -> text", [["ab", "ba"], ["c", "c"]]),
        ("- 1 -> -1\n+ 2 -> 2", "text, integer -> integer", [["-", 1, -1], ["+", 2, 2]]),
        ("- `1` -> `2`\n- `3` -> `-4`", *INTEGERS),
        ("> 1 -> 2\n>\n> 3 -> -4", *INTEGERS),
        ("Small:\n1 -> 2\n**Large**\n3 -> -4\nThe shortest code wins.", *INTEGERS),
        ("Some\n```\n1 -> 2\n```\nand more\n```\n3 -> -4\n```", *INTEGERS),
        ("1, 2 -> 3\n4,5 -> 9", *TWO),
        ("1 2 -> 3\n4  5 -> 9", *TWO),
        ("(1, 2) -> 3\n(4, 5) -> 9", *TWO),
        ("f(1, 2) -> 3\nf(4, 5) -> 9", *TWO),
        ("a = 1, b = 2 -> 3\na=4, b=5 -> 9", *TWO),
        ("a = 1 b = 2 -> 3\na = 4 b = 5 -> 9", *TWO),
        ("1\t2 -> 3\n4\t5 -> 9", *TWO),
        (SUMS, "[integer], integer -> integer", [[[1, 2], 3, 6], [[], 0, 0], [[5], -1, 4]]),
        ("[1 2] [3] -> (1, 2, 3)", "[integer], [integer] -> [integer]", [[[1, 2], [3], [1, 2, 3]]]),
        (
            "[[1],[]] -> True\n[] -> false",
            "[[integer]] -> truthy",
            [[[[1], []], True], [[], False]],
        ),
        ("1.5 -> 1\n2 -> 2", "number -> integer", [[1.5, 1], [2, 2]]),
        ("7 -> 1, 7\n9 -> 1, 9", "integer -> [integer]", [[7, [1, 7]], [9, [1, 9]]]),
        ('"abc" -> "cba"\n"" -> \'\'', "text -> text", [["abc", "cba"], ["", ""]]),
        ('"a -> b # c" -> "1\\n\\"2\\""', "text -> text", [["a -> b # c", '1\n"2"']]),
        ("“a” → “b”", "text -> text", [["a", "b"]]),
        ('"12" -> 12', "text -> integer", [["12", 12]]),
        ("abc -> cba\na b -> b a", "text -> text", [["abc", "cba"], ["a b", "b a"]]),
        ("Hello, World! -> 2\nHi -> 1", "text -> integer", [["Hello, World!", 2], ["Hi", 1]]),
        (
            "ab, 2 -> abab\nc d, 1 -> c d",
            "text, integer -> text",
            [["ab", 2, "abab"], ["c d", 1, "c d"]],
        ),
        ("# -> 35\n#f -> 1", "text -> integer", [["#", 35], ["#f", 1]]),
        ("[a, b] -> a", "[text] -> text", [[["a", "b"], "a"]]),
        ("{1: 2} -> {'a': [1]}", "{integer: integer} -> {text: [integer]}", [[{1: 2}, {"a": [1]}]]),
        ("[1, [2]] -> null\n[] -> 1", "[any] -> any", [[[1, [2]], None], [[], 1]]),
        ("2 -> truthy\n3 -> Truthy\n4 -> falsey", *TRUTHY),
        ("Truthy\n2\n3\nFalsy\n4", *TRUTHY),
        ("#Truthy\n2 # even\n3\n#Falsey\n4", *TRUTHY),
        ("### Truthy test cases:\nThese are prime.\n2\n3\n### Falsy test cases:\n4", *TRUTHY),
        ("Should return true:\n2\n// odd ones\n3\nShould return false:\n4", *TRUTHY),
        ("Truthy\n------\n    2\n    3\n\nFalsy\n-----\n    4", *TRUTHY),
        (
            "Truthy\naba\nwow wow\nFalsy\nab",
            "text -> truthy",
            [["aba", True], ["wow wow", True], ["ab", False]],
        ),
        ("Truthy:\ntrue\nFalsy:\nfalse", "boolean -> truthy", [[True, True], [False, False]]),
        ("Truthy\n1\t2\nFalsy\n4\t3", "integer, integer -> truthy", [[1, 2, True], [4, 3, False]]),
    ],
)
def test_a_plain_post_is_read_without_remark(read, post, types, cases):
    file, notes = read(post)
    assert (signature(file), repr(rows(file)), notes) == (types, repr(cases), ())


@pytest.mark.parametrize(
    ("post", "cases", "line"),
    [
        ("1 -> 1\n3 -> Fizz", [[1, "1"], [3, "Fizz"]], 2),
        ("10 -> 2\n011 -> 3", [["10", 2], ["011", 3]], 2),
        ("1 -> 1\n1 2 -> 3\n1 2 3 -> 6", [[[1], 1], [[1, 2], 3], [[1, 2, 3], 6]], 2),
        ("() -> 1\n([)] -> 0\n[] -> 1", [["()", 1], ["([)]", 0], ["[]", 1]], 2),
        ("n -> f(n)\n1 -> 2", [[1, 2]], 1),
        ("1\t2\t3\n4\t5\t9", [[1, 2, 3], [4, 5, 9]], 1),
        ("1 -> 2\n# 3 -> 4", [[1, 2]], 2),
        ("ab -> ba # reversed", [["ab", "ba"]], 1),
        ('a\xa0b -> "\xa0"', [["a b", "\xa0"]], 1),
        ("2 -> 2\n3 -> 3\n4 -> 2 2", [[2, [2]], [3, [3]], [4, [2, 2]]], 3),
        ("Truthy\na\nFalsy\nb\nHave fun!", [["a", True], ["b", False], ["Have fun!", False]], 5),
        ("2 -> 1.414", [[2, 1.414]], 1),
        ("- 1 -> 2\n- 3 -> 4", [[1, 2], [3, 4]], 1),
        ("1) 10 -> 1\n2) 20 -> 2", [[10, 1], [20, 2]], 1),
        ("* ab -> ba\n* c -> c", [["ab", "ba"], ["c", "c"]], 1),
        ("Truthy:\n- 1\nFalsy:\n- 2", [[1, True], [2, False]], 2),
        ("| Input | Output | Notes |\n|-|-|-|\n| 1 | 2 | easy |\n| 3 | 4 | |", [[1, 2], [3, 4]], 1),
        ("6 -> 2 (2, 3)\n7 -> 1 (7)", [[6, [2, [2, 3]]], [7, [1, [7]]]], 1),
        ("ab -> ba\naba -> aba (same)", [["ab", "ba"], ["aba", "aba (same)"]], 2),
    ],
)
def test_a_likely_reading_is_named_with_its_line(read, post, cases, line):
    file, (note,) = read(post)
    assert repr(rows(file)) == repr(cases)
    assert f"post.txt:{line}: " in note


@pytest.mark.parametrize(
    ("post", "line", "cause"),
    [
        ("\n\n", 1, "empty"),
        ("1 -> 2\n\n1 -> 2 -> 3", 3, "more than one arrow"),
        ("1 -> 2\n3 -> 4 => 5", 2, "more than one arrow"),
        ("1 -> 2\n3 4\n5 -> 6", 2, "no arrow"),
        ("3 4\n5 -> 6", 1, "no arrow"),
        ("a -> b\nlost\nc -> d", 2, "no arrow"),
        ("1 -> 2\n3 ->", 2, "missing"),
        ("1\t2\n3\t4\t5", 2, "3 columns"),
        ("1, 2 -> 3\n4, 5 -> 9\n1, 2, 3 -> 6", 3, "number of values"),
        ("5 -> 5\n1,000 -> 1", 2, "one number or several"),
        ("[1, 2] -> 3\n[1, 2 -> 3", 2, "brackets"),
        ("[1, 2, ...] -> 3", 1, "not one item"),
        ("[1] -> [2]\n[] -> error", 2, "other lines have a list"),
        ('"a\\b" -> 1', 1, "backslash"),
        ('"a" -> 1\n"b -> 2', 2, "quotes"),
        ("1 -> 2\n1 -> 3", 2, "line 1 has the same input"),
        ("Input: 1\nInput: 2\nOutput: 3", 1, "`Output:`"),
        ("[" * 2000 + "1" + "]" * 2000 + " -> 1", 1, "too deeply"),
        ("1\n2\n", 1, "no heading"),
        ("Inputs:\n1\n2\nOutputs:\n2\n4", 1, "apart from their outputs"),
        ("| Output | Input |\n|---|---|\n| 2 | 1 |", 1, "inputs first"),
        ("1\nTruthy\n2\nFalsy\n3", 1, "no heading"),
        ("Truthy\n1\n2", 1, "no headings name two results"),
        ("Truthy:\n1\n2\noops\n3\nFalsy:\n4\n5", 4, "a heading or a case"),
        ("Win:\n1\n# a remark\n2\nLose:\n3", 3, "not marked like"),
        ("Win:\n1\nDraw:\nLose:\n3", 3, "no case follows"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_ambiguous_line_is_refused_by_its_number(read, post, line, cause):
    with pytest.raises(JudgeError, match=rf"post\.txt:{line}: .*{cause}"):
        read(post)


def fenced(post):
    is_case = lambda line: not line.startswith(("Player", "Draw", "Truthy", "Falsy"))  # noqa: E731
    return "".join(f"```\n{x}\n```\n" if is_case(x) else f"{x}\n" for x in post.splitlines())


@pytest.mark.parametrize("post", [MODTEN, SUMS, WORDS, PRIMES, TABLE], ids=lambda post: post[:6])
@pytest.mark.parametrize(
    "change",
    [
        lambda post: post.replace("\n", "\r\n"),
        lambda post: "\n" + post.replace("\n", " \n\n"),
        lambda post: "Test cases\n" + post,
        lambda post: "My first challenge\n\n" + post,
        lambda post: "## Test cases\n\nHere are some of them.\n\n" + post,
        lambda post: f"```text\n{post}```",
        lambda post: f"My challenge\n```\n{post}```",
        lambda post: "    " + post.replace("\n", "\n    "),
        lambda post: post.encode("utf-16"),
        lambda post: post.encode("utf-8-sig"),
        fenced,
    ],
)
def test_layout_makes_no_difference(read, post, change):
    (clean, _), (changed, _) = read(post), read(change(post))
    assert (changed.arguments, changed.rule) == (clean.arguments, clean.rule)
    assert rows(changed) == rows(clean)


@pytest.mark.parametrize("heading", ["{}", "### {}", "**{}**", "{}:", "{}\n---"])
@pytest.mark.parametrize("is_bare", [False, True])
def test_headings_name_the_outcomes(read, heading, is_bare):
    post = MODTEN.replace('"', "") if is_bare else MODTEN
    file, _ = read("\n".join(x if "vs" in x else heading.format(x) for x in post.splitlines()))
    assert file.rule == OneOf(("Player 1 wins", "Player 2 wins", "Draw"), sign=True)
    assert rows(file)[2] == [["Th", "8d"], ["6s", "Kd"], "Player 2 wins"]
    assert len(file.cases) == 6


def test_an_input_that_starts_with_a_letter_is_no_heading(read):
    file, _ = read("First\n7h 9h\nJs Ks\n2c 3c\nSecond\n4d 5d\n6d 7d\n")
    assert [case.expected for case in file.cases] == ["First"] * 3 + ["Second"] * 2


def test_a_header_names_the_arguments(read):
    file, _ = read("width, height -> area\n2, 3 -> 6\n")
    assert list(file.arguments) == ["width", "height"]


SCALARS = st.integers() | st.booleans() | st.text(st.characters(min_codepoint=32, codec="utf-8"))
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3), max_leaves=6)


@given(
    st.lists(
        st.tuples(VALUES, VALUES, VALUES), min_size=1, max_size=4, unique_by=lambda x: repr(x[:2])
    )
)
def test_json_values_come_back_as_written(read, cases):
    lines = ["{}, {} -> {}".format(*map(json.dumps, case)) for case in cases]
    assert repr(rows(read("\n".join(lines))[0])) == repr(list(map(list, cases)))


PIECES = [
    *"\n\n\n\t ,;[](){}\"'\\:#|`>=",
    " -> ",
    " vs ",
    "1",
    "0.5",
    "ab",
    "Truthy",
    "Falsy",
    "```",
    *("  ", " - ", " ->\n", "\n\n", "> ", "// ", "-&gt;", '\\"', "“", "n = ", "1 -> 2\n"),
    *("Input:", "Output:", "In  Out\n", "in | out\n", "|-|-|\n", "Win:\n"),
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@pytest.mark.slow
def test_any_post_is_imported_or_refused_by_line(read, post):
    try:
        outcome = bool(read(post)[0].cases)
    except JudgeError as error:
        outcome = bool(re.search(r"post\.txt(:|, line )\d+", str(error)))
    assert outcome


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), min_size=5, max_size=5))
def test_a_long_run_of_any_piece_is_imported_or_refused(read, pieces):
    start, run, middle, other_run, end = pieces
    with contextlib.suppress(JudgeError):
        assert read(start + run * 1000 + middle + other_run * 1000 + end)[0].cases


@pytest.mark.parametrize(
    ("start", "run", "end"),
    [
        ("", "[", ""),
        ('"', '\\"', " -> 1"),
        ("", "“", ""),
        ("", "-", "x"),
        ("", "a", ""),
        ("In: a", " ", "b"),
        ("1 -> [2", " ", "3"),
        ("", ">  ", "1"),
    ],
)
def test_a_long_line_of_nonsense_is_refused(read, start, run, end):
    """At this length, a search that starts over at each character would take many minutes."""
    with pytest.raises(JudgeError, match=r"post\.txt:\d"):
        read(start + run * (200_000 // len(run)) + end)


def test_an_imported_post_judges_an_entry(judge):
    judge.write("My post.md", SUMS)
    done = judge("import", "text", "My post.md", code=0)
    assert "Made cases/My-post.yaml with 3 cases." in done.stdout
    assert judge.run("My-post", "lambda l,n:sum(l)+n")["verdict"] == "pass"
    assert judge.run("My-post", "lambda l,n:sum(l)")["verdict"] == "wrong-answer"


def test_a_refused_post_leaves_nothing_behind(judge):
    judge.write("post.txt", "1 -> 2\n1 -> 2 -> 3\n")
    assert "post.txt:2:" in judge("import", "text", "post.txt", code=2).stderr
    assert [path.name for path in judge.folder.iterdir()] == ["post.txt"]
