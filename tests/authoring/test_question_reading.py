"""What the reader makes of whole questions. Every question here was written for these tests."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.importers import question
from judge.importers.question import Options, Question
from judge.model.errors import JudgeError
from judge.model.types import Exact, ListOf, OneOf, Truthy, describe_rule, describe_type

TASK = "Given some input, your program must work out the right output."
RULES = "Rules\nStandard loopholes are forbidden.\nThis is code-golf, so the shortest code wins."


def asked(cases, task=TASK):
    return f"{task}\n\nTest cases\n{cases}\n\n{RULES}\n"


def best(asked, options=None):
    first = question.readings(asked, options)[0]
    if not first.is_sure:
        raise JudgeError(first.doubt)
    return first


def read(text, **options):
    reading = best(Question(text, "q.txt"), Options(**options))
    return question.challenge_of(reading, "q").file


def rows(file):
    return [[*case.input, case.expected] for case in file.cases]


def notes(text):
    return " ".join(best(Question(text, "q.txt")).draft.notes)


SQUARES = [[3, 9], [10, 100], [4, 16]]
SUMS = [[3, 4, 7], [10, 2, 12], [1, 1, 2]]
PEAKS = [[1, "*"], [2, " *\n***"], [3, "  *\n ***\n*****"]]
GRIDS = [[[[1, 2], [3, 4]], 10], [[[5, 5], [0, 1]], 11], [[[1, 1, 1], [2, 2, 2]], 9]]
PRIMES = [[2, True], [3, True], [7, True], [1, False], [4, False], [9, False]]
MIRRORS = [["abc", "cba"], ["a b", "b a"], ["xy", "yx"]]


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        *(
            (f"3{x}9\n10{x}100\n4{x}16", SQUARES)
            for x in (" -> ", " ~> ", " > ", " = ", " === ", ": ", " | ", " -- ", "    ", " ", ", ")
        ),
        ("3 gives 9\n10 gives 100\n4 gives 16", SQUARES),
        ("f(3) = 9\nf(10) = 100\nf(4) = 16", SQUARES),
        ("3 -> 3*3 -> 9\n10 -> 10*10 -> 100\n4 -> 4*4 -> 16", SQUARES),
        ("3 -> 3*3 = 9\n10 -> 10*10 = 100\n4 -> 16", SQUARES),
        ("3 -> 9.0 or 9\n10 -> 100\n4 -> 16", [[3, 9.0], [10, 100], [4, 16]]),
        ("f(3) = 9 [3,3]\nf(10) = 100 [10,10]\nf(4) = 16 [4,4]", SQUARES),
        ("3 -> 9, as three is odd\n10 -> 100\n4 -> 16", SQUARES),
        ("3 -> 9\n-1 -> undefined behaviour\n10 -> 100\n4 -> 16", SQUARES),
        ('"number" => "result"\n3 => 9\n10 => 100\n4 => 16', SQUARES),
        (
            "Small ones:\n3 -> 9\n\nYour program may be slow on the next two.\n10 -> 100\n4 -> 16",
            SQUARES,
        ),
        (
            "Input: 3\nOutput: 9\nWhy: 3 times 3.\n\nInput: 10\nOutput: 100\n\nIn: 4\nOut: 16",
            SQUARES,
        ),
        ("Inputs:\n3\n10\n4\nOutputs:\n9\n100\n16", SQUARES),
        ("3\n9\n\n10\n100\n\n4\n16", SQUARES),
        (">> 3\n9\n>> 10\n100\n>> 4\n16", SQUARES),
        ("./square 3 -> 9\n./square 10 -> 100\n./square 4 -> 16", SQUARES),
        ("3 -> 9\n10 -> 100\n4 -> 16\n\ndef f(n):\n    m = n\n    k = 2\n    return m**k", SQUARES),
        ("40 -> 1,600\n3 -> 9\n1,000 -> 1,000,000", [[40, 1600], [3, 9], [1000, 10**6]]),
        ("3 -> 9, 10 -> 100, 4 -> 16", SQUARES),
        ("3 -> 9      10 -> 100\n4 -> 16", SQUARES),
        ("3\n=> 9\n10\n=> 100\n4\n=> 16", SQUARES),
        ("3\nPrints 9.\n\n10\nPrints 100.\n\n4\nPrints 16.", SQUARES),
        ("1 -> [[1]]\n2 -> [[1,0],\n      [0,1]]", [[1, [[1]]], [2, [[1, 0], [0, 1]]]]),
        (
            "Input: 1\nOutput:\n```\n*\n\n```\nInput: 2\nOutput:\n```\n *\n***\n\n```",
            PEAKS[:2],
        ),
        (
            "Go on.\nDo so.\nResult: 2\n\nHe said:\nIt is all mine now.\nAnd so it was.\nResult: 3",
            [["Go on.\nDo so.", 2], ["He said:\nIt is all mine now.\nAnd so it was.", 3]],
        ),
        ("abc -> 3\nnothing -> 7\n(nothing) -> 0", [["abc", 3], ["nothing", 7], ["", 0]]),
        ("assert f(3) == 9\nassert f(10) == 100\nassert f(4) == 16", SQUARES),
        ("Test 1: 3 -> 9\nTest 2: 10 -> 100\nTest 3: 4 -> 16", SQUARES),
        ("3 -> 9\n10 -> 100\n4 -> 16\n10^9 -> 10^18", SQUARES),
        ("3 -> 9\n10 -> 100\n4 -> 16\n-1 -> falsy", SQUARES),
        ("3 -> 9\n10 -> 100\n4 -> 16\n-1 -> doesn't matter", SQUARES),
        ("3 -> 9\n10 -> 100\n4 -> 16\n\nYou don't have to handle these:\n-1 -> 0", SQUARES),
        ("Input  | 3 |  10 |  4 | 0\nOutput | 9 | 100 | 16 | 0", [*SQUARES, [0, 0]]),
        ("2 -> 1 2\n1 -> 1\n3 -> 1 2 3\n9 -> 1 2 ... 9", [[2, [1, 2]], [1, [1]], [3, [1, 2, 3]]]),
        ("1 -> 0.5\n2 -> ~0.667", [[1, 0.5], [2, 0.667]]),
        ("x = 3, y = 4 : 7\nx = 10, y = 2 : 12\nx = 1, y = 1 : 2", SUMS),
        ("7 -> q = 3, r = 1\n4 -> q = 2, r = 0", [[7, [3, 1]], [4, [2, 0]]]),
        ("3x4 -> 7\n10x2 -> 12\n1x1 -> 2", SUMS),
        ("2\n\n *\n***\n\n1\n\n*\n\n3\n\n  *\n ***\n*****", [PEAKS[1], PEAKS[0], PEAKS[2]]),
        (
            "Input:\n1 2\nOutput:\n1\n2\n-----\nInput:\n3 4\nOutput:\n3\n4",
            [[1, 2, [1, 2]], [3, 4, [3, 4]]],
        ),
        (
            "#.\n.#\nTrue\n\n##\n##\nTrue\n\n##\n..\nFalse",
            [["#.\n.#", True], ["##\n##", True], ["##\n..", False]],
        ),
        ("3 @ 4 -> 7\n10 @ 2 -> 12\n1 @ 1 -> 2", SUMS),
        ("3 4 7\n10 2 12\n1 1 2", SUMS),
        ("a   b   sum\n3   4   7\n10  2   12\n1   1   2", SUMS),
        ("Input 1: 3\nInput 2: 4\nOutput: 7\n\nInput 1: 10\nInput 2: 2\nOutput: 12", SUMS[:2]),
        ("a = 3\nb = 4\nOutput: 7\n\na = 10\nb = 2\nOutput: 12", SUMS[:2]),
        ("a = 3, b = 4, output = 7\na = 10, b = 2, output = 12", SUMS[:2]),
        ("abc\ncba\n\na b\nb a\n\nxy\nyx", MIRRORS),
        ("Input    Output\nabc      cba\na b      b a\nxy       yx", MIRRORS),
        ("abc -> cba\n(empty) -> (empty)\n[x -> x[", [["abc", "cba"], ["", ""], ["[x", "x["]]),
        ("{1,2} -> {2}\n{} -> nothing\n{3,1} -> {1}", [[[1, 2], [2]], [[], []], [[3, 1], [1]]]),
        (
            "ab 2 -> abab\nc d 1 -> c d\ne 3 -> eee",
            [["ab", 2, "abab"], ["c d", 1, "c d"], ["e", 3, "eee"]],
        ),
        ("1 -> 1\n2 -> 2\n3 -> Fizz", [[1, 1], [2, 2], [3, "Fizz"]]),
        ("n = 1\n*\n\nn = 2\n *\n***\n\nn = 3\n  *\n ***\n*****", PEAKS),
        ("Size 1:\n\n*\nSize 2:\n\n *\n***\nSize 3:\n\n  *\n ***\n*****", PEAKS),
        ("For n=1, the output is:\n*\nFor n=2:\n *\n***\nFor n=3:\n  *\n ***\n*****", PEAKS),
        ("1\n*\n\n2\n *\n***\n\n3\n  *\n ***\n*****", PEAKS),
        ("2\n\n *\n***\n\n3\n\n  *\n ***\n*****", PEAKS[1:]),
        ("1 2\n3 4\n-> 10\n\n5 5\n0 1\n-> 11\n\n1 1 1\n2 2 2\n-> 9", GRIDS),
        ("1 2\n3 4\n\nOutput: 10\n\n5 5\n0 1\n\nOutput: 11", GRIDS[:2]),
        ("1 2\n3 4\n10\n\n5 5\n0 1\n11\n\n1 1 1\n2 2 2\n9", GRIDS),
        ("[[1,2],\n [3,4]] -> 10\n\n[[5,5],\n [0,1]] -> 11", GRIDS[:2]),
        ("[1 2; 3 4] -> 10\n[5 5; 0 1] -> 11", GRIDS[:2]),
        (
            "#.    .#\n..    ..\n\n##.    .##\n#..    ..#",
            [["#.\n..", ".#\n.."], ["##.\n#..", ".##\n..#"]],
        ),
        (
            "#.  ->  .#\n..      ..\n\n##.  ->  .##\n#..      ..#",
            [["#.\n..", ".#\n.."], ["##.\n#..", ".##\n..#"]],
        ),
        ("Truthy:\n2\n3\n7\n\nFalsy:\n1\n4\n9", PRIMES),
        ("Truthy: 2, 3, 7\nFalsy: 1, 4, 9", PRIMES),
        ("These should return a truthy value:\n2 3 7\nAnd these a falsy one:\n1 4 9", PRIMES),
        ("Truthy\n2\n3\n7\nFalsy\n1 - by custom\n4 (two twos)\n9", PRIMES),
        (
            "Truthy:\n\n#.\n.#\n\n##\n##\n\nFalsy:\n\n##\n..\n\n.#\n..",
            [["#.\n.#", True], ["##\n##", True], ["##\n..", False], [".#\n..", False]],
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_cases_are_found_among_prose(cases, expected):
    assert repr(rows(read(asked(cases)))) == repr(expected)


def test_the_test_cases_win_over_a_table_in_the_statement():
    table = "\n".join(f"{digit} -> {letter}" for digit, letter in enumerate("OIZEASGTBP"))
    text = asked("10 -> IO\n42 -> AZ", f"Your program gets this table:\n\n{table}\n")
    assert rows(read(text)) == [[10, "IO"], [42, "AZ"]]


def test_what_is_left_out_is_named():
    told = notes(asked("3 -> 9\n-1 -> undefined\n10 -> 100\n5 25\n4 -> 16"))
    assert re.search(r"q.txt:5: 'undefined' is not a result, so it is left out.*q.txt:7: ", told)


def test_the_statement_says_whether_an_input_is_one_text():
    cases = "1 + 2 -> 3\n4 * 5 -> 20"
    assert rows(read(asked(cases, "Given a string, output its value.")))[0] == ["1 + 2", 3]
    assert rows(read(asked(cases)))[0] == [1, "+", 2, 3]
    lists = asked("1 2 3 -> 6\n4 5 -> 9\n7 1 -> 8", "Given a list, output its sum.")
    assert rows(read(lists))[0] == [[1, 2, 3], 6]
    two = asked("ab cd -> acbd\nx y -> xy", "Given two strings, output them woven together.")
    assert rows(read(two))[0] == ["ab", "cd", "acbd"]


def test_two_worked_examples_in_sentences_are_trusted_but_not_one():
    text = "Given a number, square it. For 3, the output is 9."
    assert not question.readings(Question(text, "q.txt"))[0].is_sure
    assert rows(read(f"{text} Given 10, your program should return 100.")) == SQUARES[:2]


def test_a_heading_and_its_denial_part_truthy_from_falsy():
    cases = "These are primes:\n2, 3, 7\nThese are not:\n1, 4, 9"
    assert rows(read(asked(cases, "Decide whether the input is prime."))) == PRIMES


SMALL = "3 -> 9\n10 -> 100\n4 -> 16\n5 -> 25"
SLOW, INEXACT = f"{10**7} -> {10**14}", f"{10**9} -> {10**18}"


@pytest.mark.parametrize(
    ("cases", "sentence", "count"),
    [
        (f"{SMALL}\n{SLOW}\n{INEXACT}", "", 4),
        (f"{SMALL}\n{SLOW}\n{INEXACT}", "Look at the digits of the input.", 5),
        (f"{SMALL}\n{SLOW}\n{INEXACT}", "Your code must handle inputs up to a billion.", 6),
        (f"{SMALL}\n{SLOW}\n2000000 -> 4\n3000000 -> 5", "", 7),
        (f"3 -> 9\n4 -> 16\n{INEXACT}", "", 3),
        (f"1 -> 1\n2 -> 2\n3 -> 3\n4 -> 4\n{INEXACT}", "", 5),
        (f"1 -> true\n2 -> true\n3 -> true\n4 -> true\n{10**7} -> false", "", 5),
    ],
)
def test_a_few_huge_cases_are_left_out_only_if_the_rest_suffice(cases, sentence, count):
    text, published = asked(cases, f"{TASK} {sentence}"), len(cases.splitlines())
    assert len(read(text).cases) == count
    assert ("--huge-cases" in notes(text)) == (count < published)
    assert len(read(text, huge_cases=True).cases) == published


def test_a_task_for_the_first_terms_does_not_take_the_nth_alone():
    file = read("Given n, print the first n pronic numbers.\n\n0, 2, 6, 12, 20, 30, 42")
    assert (file.is_sequence, rows(file)[2]) == (False, [3, [0, 2, 6]])


@pytest.mark.parametrize(
    ("sentence", "is_refused"),
    [
        ("If there are multiple valid outputs, any one is acceptable.", True),
        ("In case of a tie you may return either of the two.", True),
        ("Your task is to pick a random element of the list.", True),
        ("The output must be an image of at least 100 pixels.", True),
        ("It should print 2 when its source code is doubled.", True),
        ("The test cases below were generated randomly by a script.", False),
        ("You may output any one consistent value for errors.", False),
        ("Here is an animation that shows the process.", False),
        ("Given the current year and a birth year, output the age.", False),
    ],
)
def test_a_word_alone_does_not_put_a_task_beyond_cases(sentence, is_refused):
    reading = question.readings(Question(asked(SMALL, f"{TASK} {sentence}"), "q.txt"))[0]
    assert ("cases cannot judge" in reading.doubt) == is_refused


def test_a_whole_list_of_the_truthy_numbers_shows_the_falsy_ones():
    task = "Given n, determine whether it is prime. The first ten are:"
    file = read(f"{task}\n\n2, 3, 5, 7, 11, 13, 17, 19, 23, 29\n")
    assert (rows(file)[:3], len(file.cases)) == ([[2, True], [3, True], [4, False]], 28)


@pytest.mark.parametrize(
    "output",
    [
        "  /\\\n /  \\\n/____\\",
        "1 -> a\n2 -> b\n3 -> c",
        "One for the rook,\nOne for the crow.\n\nAnd so to bed.",
    ],
)
@pytest.mark.parametrize("frame", ["{}", "```\n{}\n```"])
def test_one_fixed_output(output, frame):
    file = read(f"Print this exact text:\n\n{frame.format(output)}\n\n{RULES}")
    assert (file.arguments, rows(file)) == ({}, [[output]])


def test_a_fixed_output_may_be_quoted_in_the_task():
    assert rows(read("Write a program that prints `Fore!` in few bytes.")) == [["Fore!"]]


def test_first_terms_are_a_sequence():
    file = read("The pronic numbers begin\n\n0, 2, 6, 12, 20, 30, 42, ...\n\nOutput the nth one.")
    assert (file.is_sequence, rows(file)[:3]) == (True, [[0, 0], [1, 2], [2, 6]])


def test_cases_that_count_from_one_are_shifted_only_if_either_base_is_allowed():
    cases = "1 -> 2\n2 -> 3\n3 -> 5"
    free = read(asked(cases, "Given n, output the nth prime. It may be 0- or 1-indexed."))
    assert (describe_type(free.arguments["input"]), rows(free)[0]) == ("index", [0, 2])
    fixed = read(asked(cases, "Given n, output the nth prime."))
    assert (describe_type(fixed.arguments["input"]), rows(fixed)[0]) == ("integer", [1, 2])


def test_a_result_may_be_the_index():
    task = "Given a list, output the index of its maximum. You may use 0- or 1-based indexing."
    file = read(asked("[5, 1] -> 1\n[1, 2, 9] -> 3", task))
    assert (describe_rule(file.rule), rows(file)[1]) == ("index", [[1, 2, 9], 2])


ROOTS, FACTORS = "2 -> 1.41421356\n4 -> 2\n3 -> 1.73205081", "6 -> [2, 3]\n10 -> [2, 5]"
SIDES = "1, 2 -> L\n2, 2 -> E\n3, 1 -> G\n0, 5 -> L"
INTEGERS = ListOf("integer")


@pytest.mark.parametrize(
    ("cases", "sentence", "rule"),
    [
        (ROOTS, "", Exact("number", 7.4e-9)),
        (ROOTS, "The output must be accurate to 3 decimal places.", Exact("number", 0.00074)),
        (ROOTS, "A relative error of 1e-4 is allowed.", Exact("number", 0.0001)),
        ("1 -> 0.5\n5 -> 2.5", "", Exact("number", 1e-9)),
        (FACTORS, "You may output them in any order.", Exact(INTEGERS, unordered=True)),
        ("1 -> 3.14\n2 -> 12.57", "", Exact("number", 0.0033)),
        ("1 -> 3.14\n2 -> 12.57", "The output is a price.", Exact("number", 1e-9)),
        (FACTORS, "The output doesn't have to be sorted.", Exact(INTEGERS, unordered=True)),
        (FACTORS, "The divisions may be applied in any order.", Exact(INTEGERS)),
        (FACTORS, "You may take the inputs in any order.", Exact(INTEGERS)),
        (SIDES, "Use any three distinct values.", OneOf(("L", "E", "G"), sign=True)),
        (SIDES, "", Exact("text")),
        ("2 -> 1\n4 -> 0\n3 -> 1", "Output a truthy or falsy value.", Truthy()),
        ("2 -> 1\n4 -> 0\n3 -> 1", "", Exact("integer")),
        ("n = 1\n1\nn = 2\n1 0\n0 1", "", Exact(ListOf(INTEGERS))),
        ("n = 1\n1\nn = 2\n1 0\n0 1", "This is ASCII art.", Exact("text")),
    ],
)
def test_the_rule_is_what_the_question_grants(cases, sentence, rule):
    assert read(asked(cases, f"{TASK} {sentence}")).rule == rule


@pytest.mark.parametrize(
    ("sentence", "granted"),
    [
        ("", (False, "")),
        ("The output may be in uppercase or lowercase.", (True, "")),
        ("The output is case-insensitive.", (True, "")),
        ("The string can contain upper or lower case letters.", (False, "")),
        ("You may assume that the input is uppercase or lowercase.", (False, "")),
        ("You can use any other character instead of *.", (False, "*")),
        ("You may use any character (i.e. a visible one) for the blanks.", (False, "*")),
        ("You cannot use any other character instead of *.", (False, "")),
    ],
)
def test_letter_case_and_character_are_free_only_if_granted(sentence, granted):
    file = read(asked("1 -> e*\n2 -> eb**", f"{TASK} {sentence}"))
    assert (file.is_either_case, file.any_character) == granted


@pytest.mark.parametrize(
    ("frame", "sentence", "allowed"),
    [
        ("{}", "", True),
        ("{}", "No leading newlines are allowed.", False),
        ("```\n{}\n```", "", False),
        ("```\n{}\n```", "Leading and trailing newlines are fine.", True),
    ],
)
def test_a_blank_line_above_a_drawing_is_allowed_if_granted_or_unseen(frame, sentence, allowed):
    cases = "\n".join(f"n = {n}\n{frame.format(peak)}" for n, peak in PEAKS)
    assert read(asked(cases, f"{TASK} {sentence}")).allows_leading_newline == allowed


def test_options_overrule_the_question():
    task = f"{TASK} Output them in any order, in uppercase or lowercase as you may choose."
    words = asked('12 -> ["a", "b"]\n7 -> ["c"]', task)
    assert (read(words).rule.unordered, read(words).is_either_case) == (True, True)
    file = read(words, any_order=False, either_case=False, any_character="a", input_types="text")
    assert (file.rule.unordered, file.is_either_case, file.any_character) == (False, False, "a")
    assert rows(file)[0] == ["12", ["a", "b"]]
    assert read(asked(ROOTS), tolerance=0).rule == Exact("number")
    assert read(asked(SIDES), output_type="outcomes", sign=False).rule == OneOf(("L", "E", "G"))
    assert rows(read(asked(SIDES), input_types="[integer]"))[0] == [[1, 2], "L"]
    assert rows(read(asked("2 -> 1\n4 -> 0"), output_type="truthy")) == [[2, True], [4, False]]
    assert rows(read(asked("n = 1\n1\nn = 2\n1 0\n0 1"), matrix=False))[1] == [2, "1 0\n0 1"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"input_types": "integer, integer, text"}, "q.txt:4: this has 2 arguments"),
        ({"output_type": "integer"}, "q.txt:4: this does not fit the types"),
        ({"output_type": "intger"}, "--output-type: unknown output"),
        ({"sign": True}, "--sign needs"),
        ({"any_order": True}, "--any-order needs"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(options, cause):
    with pytest.raises(JudgeError, match=cause):
        read(asked(SIDES), **options)


def test_headings_in_another_language_are_outcomes_with_a_sign():
    file = read(
        "Gegeben sind zwei Würfe, und gesucht ist der bessere von beiden.\n"
        "Wurf | Anteil\n-----+-------\n1 | 8.1%\n2 | 9.5%\n3 | 7.2%\n"
        "Es gewinnt wie immer das kürzeste Programm von allen.\nTestfälle\n"
        "Erster gewinnt\n[6,5], [1,2]\n[4,4], [3,1]\nZweiter gewinnt\n[1,1], [2,2]\n[3,2], [6,1]\n"
        "Unentschieden\n[1,4], [2,3]\n[5,5], [4,6]\n{{6, 5}}geht das auch?\n"
    )
    outcomes = ("Erster gewinnt", "Zweiter gewinnt", "Unentschieden")
    assert (file.rule, len(file.cases)) == (OneOf(outcomes, sign=True), 6)


MARKDOWN = """\
# Weigh a word

Given a word, output **its length**, as in `len("a|b")`.

## Test cases

{}

This is [tag:code-golf].
"""
BODY = """\
<p>Given a word, output <strong>its length</strong>.</p>
<h2>Test cases</h2>
{}
<p>This is <a href="/questions/tagged/code-golf" class="post-tag">code-golf</a>.</p>
"""
PRE = "<pre><code>&quot;a&lt;b&quot; -&gt; 3\n&quot;four&quot; -&gt; 4\n</code></pre>"
PAGE = f"""\
<!DOCTYPE html>
<html><head><link rel="canonical" href="https://example.org/q/1" /><script>a => b</script></head>
<body><h1><a href="/q/1" class="question-hyperlink">Weigh a word</a></h1>
<div class="s-prose js-post-body" itemprop="text">
{BODY.format(PRE)}</div>
<div class="js-post-menu"></div>
<div class="post-signature owner"><a href="/users/1/house">house</a></div>
<div class="s-prose js-post-body"><pre><code>"answer" -&gt; 0</code></pre></div></body></html>
"""
COPIED = """\
Home
Questions
Weigh a word
Asked 2 years ago
Modified today
Viewed 90 times
7

Given a word, output its length.
Test cases
"a<b" -> 3
"four" -> 4
code-golf
Share
asked Jan 1, 2020 at 9:00
house
2 Answers
"answer" -> 0
"""


@pytest.mark.parametrize(
    "text",
    [
        MARKDOWN.format('```\n"a<b" -> 3\n"four" -> 4\n```'),
        MARKDOWN.format('    "a<b" -> 3\n    "four" -> 4'),
        MARKDOWN.format('- `"a<b"` → `3`\n- `"four"` → `4`'),
        MARKDOWN.format("| Input | Output |\n|:--|--:|\n| `a<b` | 3 |\n| `four` | 4 |"),
        MARKDOWN.format(
            "**Input:** `a<b`  \n**Output:** `3`\n\n**Input:** `four`  \n**Output:** `4`"
        ),
        BODY.format(PRE),
        BODY.format(
            "<ul>\n<li><code>a&lt;b</code> → 3</li>\n<li><code>four</code> → 4</li>\n</ul>"
        ),
        BODY.format(
            "<table><thead><tr>\n<th>Word</th>\n<th>Size</th>\n</tr></thead>"
            "<tr>\n<td>a&lt;b</td>\n<td>3</td>\n</tr><tr><td>four</td><td>4</td></tr></table>"
        ),
        PAGE,
        COPIED,
    ],
)
def test_markdown_html_and_copied_pages_read_alike(text):
    file = read(text)
    assert rows(file) == [["a<b", 3], ["four", 4]]
    assert file.statement.startswith("Given a word, output ")


@pytest.mark.parametrize("text", [PAGE, COPIED])
def test_a_page_gives_the_title_and_the_credit(text):
    file = read(text)
    assert file.title == "Weigh a word"
    assert "house" in file.source
    assert "CC BY-SA" in file.source


def test_a_refusal_names_the_line_of_the_html():
    with pytest.raises(JudgeError, match=r"q.txt:9: .*same input"):
        read(PAGE.replace("&quot;four&quot; -&gt; 4", '"four" -&gt; 4\n"four" -&gt; 5'))


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (
            asked("3 -> 2\n5 -> 1", "Given n, output a random number below it."),
            "1: cases cannot.*random",
        ),
        ("Write a quine in the fewest bytes that you can.", "1: cases cannot.*--kind quine"),
        (asked("1 -> 2031", "Given n, add it to the current year."), "1: cases cannot.*clock"),
        (asked("3 -> 2", "Given n, you may output any valid divisor."), "1: cases cannot.*several"),
        (f"{TASK}\n{RULES}", "1: no test cases were found.*judge try"),
        (asked("See the picture."), "3: no test cases were found under this line"),
        (asked("1 -> 2\n3 -> 4\n1 -> 5"), "6: line 4 has the same input"),
        (asked("1 -> 7\n2 -> 7\n3 -> 7"), "4: .*a constant would pass"),
        (asked("1 -> 1\n2 -> 2"), "4: .*doing nothing would pass"),
        (asked("77 -> 49\n49 -> 36\n36 -> 18"), "4: .*steps of one example"),
        (asked("4 -> 1 or 2\n6 -> 2 or 3\n3 -> 1"), "4: .*several right results"),
        (asked("3 -> 1/3\n4 -> 1/4", "Given n, invert it, in any format."), "4: .*fraction"),
        (asked("6 -> [2]\n8 -> [4]", "The output may contain extra zeros."), "1: .*more than one"),
        (asked("ab cd ef\n?!\ngh", "Given n:\n1 -> a\n2 -> b\n3 -> c\n"), "8: .*cannot be read"),
        ("Print these numbers:\n\n1\n2\n...\n99", "5: the output is shown only in part"),
        (asked("2, 4 -> truthy\n1, 3 -> falsy"), "4: .*or several cases"),
        (asked("a+b -> 1\nc -> 2", "Given an integer, halve it."), "4: .*takes numbers"),
        (asked("3 -> 7 moves\n1 -> 1 move"), "4: the word after each result"),
        ("", "1: no test cases"),
        ("1 -> 2\n" * 2001, " is over the limit"),
        ("a" * 70_001, " is over the limit"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_when_unsure_it_refuses_and_says_why(text, refusal):
    with pytest.raises(JudgeError, match=rf"q\.txt:?{refusal}"):
        read(text)


def test_the_other_readings_follow_the_best_and_are_unsure():
    first, *others = question.readings(Question(asked("3 -> 9 -> 81\n2 -> 4 -> 16"), "q.txt"))
    assert (first.is_sure, first.draft.cases[0][:2]) == (True, ((3,), 81))
    assert ((3,), 9) in [reading.draft.cases[0][:2] for reading in others]
    assert not any(reading.is_sure for reading in others)


PIECES = [
    *"\n\n\n\n\t ,;[](){}\"'\\:#|`>=*-\0²",
    *(
        " -> ",
        "  ",
        "\n\n",
        "1",
        "0.5",
        "1e999",
        "-",
        "ab",
        "n = ",
        "...",
        " or ",
        "```\n",
        "---\n",
    ),
    *("1 -> 2\n", "3 4\n", "[1, 2]", "Input:", "Output:", "In  Out\n", "|-|-|\n", "Win:\n"),
    *("Truthy:\n", "Falsy:\n", "Test cases\n", "Rules\n", "Print this text:\n", "(empty)"),
    *("<p>", "</p>", "<pre>", "</pre>", "<tr>", "<td>", "</tr>", "&gt;", "1, 2, 4, 8, 9, 11, 15\n"),
    "Output the nth term or the first n, 0- or 1-indexed, in any order, to 2 decimal places.\n",
    "Given two strings, output a truthy value. You may use any character instead of #.\n",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_challenges_that_load_or_a_refusal(text):
    try:
        found = question.readings(Question(text, "q.txt"))
    except JudgeError as error:
        found, refusal = [], str(error)
    assert found or re.match(r"q\.txt:\d+: ", refusal)
    assert all(question.challenge_of(reading, "q").file.cases for reading in found)
