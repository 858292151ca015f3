"""Posted cases in columns, with explanations, over several lines, or as HTML."""

import pytest

from judge.challenge import casefile
from judge.importers.draft import render
from judge.importers.question import read_cases
from judge.model.errors import JudgeError
from judge.model.types import OneOf, Truthy


@pytest.fixture
def read(tmp_path):
    def read(post):
        (path := tmp_path / "post.txt").write_text(post)
        draft = read_cases(path)
        file = casefile.parse(render(draft).decode())
        return [[*case.input, case.expected] for case in file.cases], file, " ".join(draft.notes)

    return read


SUMS = [[3, 4, 7], [10, 2, 12]]
SQUARES = [[3, 9], [10, 100]]
VERDICTS = [[12, True], [13, False]]
PEAKS = [[1, "*"], [2, " *\n***"]]


@pytest.mark.parametrize(
    ("post", "cases"),
    [
        ('n s        output\n1 "golf"   o\n0 "a  b"   a', [[1, "golf", "o"], [0, "a  b", "a"]]),
        ("Input  Output\n3 4    7\n10 2   12", SUMS),
        ("Input   Output\n 3  4   7\n10  2   12", SUMS),
        ("a   b   Result\n--  --  ------\n3   4        7\n10  2       12", SUMS),
        ("Input Output\n3 9\n10 100", SQUARES),
        ("In  Out\n3   9\n10000  1", [[3, 9], [10000, 1]]),
        ("Input     Output\nab cd     dc ba\n# x       x", [["ab cd", "dc ba"], ["# x", "x"]]),
        ("Input   Output\n3       9   # small\nLarge:\n10      100\nHave fun!", SQUARES),
        ("Input  Output\n3   -> 9\n10  -> 100", SQUARES),
        ("in | out\n--------\n3  | 9\n10 | 100", SQUARES),
        ("a  | b | output\n---+---+---\n3  | 4 | 7\n10 | 2 | 12", SUMS),
        ("+--+---+\n|in|out|\n+--+---+\n|3 |9  |\n|10|100|\n+--+---+", SQUARES),
        ("Input 1: 3\nExpected: 9\nInput 2: 10\nExpected output: 100", SQUARES),
        ("Input:\n3\nOutput:\n9\n---\nInput:\n10\nOutput:\n100", SQUARES),
        ("**Input**\na size\n**Output**\nan area\nInput: 3\nOutput: 9", SQUARES[:1]),
        ("Input:   Output:\n3        9\n10       100", SQUARES),
        ("In  Out\nTruthy:\n12  true\nFalsy:\n13  false", VERDICTS),
        ("Input\n---\n3\nOutput\n---\n9\nInput\n---\n10\nOutput\n---\n100", SQUARES),
        ("12 | true\n13 | false", VERDICTS),
        ("12 -> Truthy (even)\n13 -> Falsy", VERDICTS),
        ("12 -> True\n13 -> False", VERDICTS),
        ('12 -> "true"\n13 -> "false"', [[12, "true"], [13, "false"]]),
        ("<pre><code>3 -&gt; 9\n10 -&gt; 100\n</code></pre>", SQUARES),
        ('"-&gt;" -> 5', [["-&gt;", 5]]),
        (
            "Input:\n[[1, 2],\n [3, 4]]\nOutput:\n10\nInput:\n[]\nOutput:\n0",
            [[[[1, 2], [3, 4]], 10], [[], 0]],
        ),
    ],
)
@pytest.mark.parametrize("frame", ["{}", "Test cases\n\n```\n{}\n```\n"])
def test_a_clear_layout_is_read_without_remark(read, frame, post, cases):
    rows, _, notes = read(frame.format(post))
    assert (repr(rows), notes) == (repr(cases), "")


@pytest.mark.parametrize(
    ("post", "cases", "note"),
    [
        ("12 - Truthy - (a reason)\n13 - Falsy", VERDICTS, "explanation"),
        ("12 - Truthy - (12 -> 6)\n13 - Falsy - odd - and prime", VERDICTS, "explanation"),
        ("3 -> 9      three threes\n10 -> 100   ten tens", SQUARES, "explanation"),
        ("3 -> 9 - the first\n10 -> 100", SQUARES, "explanation"),
        ("3 -> 9    3*3 = 9\n10 -> 100", SQUARES, "explanation"),
        ("3\t9\tthe first\n10\t100", SQUARES, "explanation"),
        ("In  Out  Why\n3   9    3 -> 3*3,\n         so nine\n10  100", SQUARES, "comments"),
        ("In  Out  Notes\nab  ba   two  letters\nc   c", [["ab", "ba"], ["c", "c"]], "comments"),
        ("|n|square|Reason|\n|-|-|-|\n|3|9|3 -> 9|\n|10|100||", SQUARES, "comments"),
        ("a -> b   c\nd -> e", [["a", "b   c"], ["d", "e"]], "kept as text"),
        ("1 -> 2 as it doubles", [[1, "2 as it doubles"]], "kept as text"),
        ("3: 9\n10: 100", SQUARES, "`:`"),
        ("f(3) = 9\nf(10) = 100", SQUARES, "`=`"),
        ("3 4    7\n10 2   12", SUMS, "a gap"),
        ("n    f(n)\n3    9\n10   100", SQUARES, "header"),
        ("&quot;a&amp;b&quot; =&gt; 3", [["a&b", 3]], "HTML"),
        ("1 -> *\n2 ->\n *\n***", PEAKS, "one text"),
        ("1 ->\n1\n\n2 ->\n# #\n---\n\nHave fun!", [[1, "1"], [2, "# #\n---"]], "one text"),
        ("Input: 1\nOutput: *\nInput: 2\nOutput:\n *\n***\nExplanation: two", PEAKS, "one text"),
        ("Input: 1\n*\n\nInput: 2\n *\n***", PEAKS, "one text"),
        (
            "Input: 1\nOutput:\n\n    *\n\nInput: 2\nOutput:\n\n     *\n    ***",
            PEAKS,
            "indent of 4",
        ),
        ("1 ->\n```\na\n\nb\n```\n2 ->\n```\nc\n```", [[1, "a\n\nb"], [2, "c"]], "one text"),
        ("Input:\na\nb\nOutput:\n2\nInput:\nc\nOutput:\n1", [["a\nb", 2], ["c", 1]], "one text"),
        ("1 ->\n1\nLift off!\n0 ->\nWe wait.", [[1, "1\nLift off!"], [0, "We wait."]], "one text"),
        ("12 -> Truthy as it is even\n13 -> Falsy", VERDICTS, "explanation"),
        ("In     Out\n3 4    7    3+4\n10 2   12   10+2", SUMS, "explanation"),
        ("1 ->\nDear Al:\nhi\n2 -> x", [[1, "Dear Al:\nhi"], [2, "x"]], "one text"),
        ("Input\n1\nOutput\n---\n*\nInput\n2\nOutput\n*", [[1, "---\n*"], [2, "*"]], "one text"),
        ("n = 1\n*\nn = 2\n *\n***", PEAKS, "result below"),
        ("1:\n*\n\n2:\n *\n***", PEAKS, "result below"),
        ("1\n*\n\n2\n *\n***", PEAKS, "result below"),
        ("```\n1\n*\n\n2\n *\n***\n```", PEAKS, "result below"),
        ("1:\n5\n7\n2:\n6\n8", [[5, "1"], [7, "1"], [6, "2"], [8, "2"]], "taken for results"),
    ],
)
def test_a_likely_layout_is_read_and_named(read, post, cases, note):
    rows, _, notes = read(post)
    assert repr(rows) == repr(cases)
    assert note in notes


@pytest.mark.parametrize(
    ("post", "line", "cause"),
    [
        ("In   Out\n1    2\n1 2 3 4 5 15", 3, "does not fit"),
        ("In   Out\n1    *\n2    *\n     **", 4, "missing|fit"),
        ("In   Out\na    b\nc\nd    e", 3, "does not fit"),
        ("in | out\n1 | 2\n3", 3, "does not fit"),
        ("In  Out  In  Out\n1   2    3   4", 1, "several columns"),
        ("Output  Input\n2       1\n4       3", 1, "inputs first"),
        ("Truthy   Falsy\n2        4\n3        6", 1, "side by side"),
        ("|In|Out|Notes|\n|-|-|-|\n|1|2||\n|3||none|", 4, "missing"),
        ("5 - 3 = 2\n7 - 1 = 6", 1, "could be parted by `.`, or parted by `.`"),
        ("Truthy\n1 | 2\n3 | 4", 1, "no headings name two results"),
        ("1 -> ###\n     # #\n2 -> #", 2, "more of the result"),
        ("1 ->\na\n\nb\n2 ->\nc", 4, "after a blank line"),
        ("1 ->\nOne verse.\n\nOne more.\n2 ->\nc", 4, "after a blank line"),
        ("a  " * 50 + "out\n1  2", 1, "50 columns"),
        ("2 -> *\n***\n1 -> *", 2, "more of the result"),
        ("Input: 2\nOutput: ***\n        ***", 3, "more of the result"),
        ("// 1 -> 2", 1, "only comments"),
        ("ab   some code\ncd   and its story", 1, "no heading"),
        ("1\n2\n3\n\n4\n5\n6", 1, "no heading"),
        ("a" * 1001 + ":\n1\nb:\n2", 1, "1,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_doubtful_layout_is_refused_by_line(read, post, line, cause):
    with pytest.raises(JudgeError, match=rf"post\.txt:{line}: .*({cause})"):
        read(post)


def test_under_headings_the_columns_are_arguments(read):
    rows, file, _ = read("Less:\n1 | 2\n3 | 5\nMore:\n2 | 1\n5 | 3")
    assert (rows[0], file.rule) == ([1, 2, "Less"], OneOf(("Less", "More")))


def test_a_header_names_the_arguments_and_truths_are_truthy(read):
    _, file, _ = read("n  s     result\n1  'a'   true\n2  'b'   false")
    assert (list(file.arguments), file.rule) == (["n", "s"], Truthy())
