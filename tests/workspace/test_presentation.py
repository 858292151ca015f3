"""Statements, examples and rules, as `judge show` and the site give them."""

import ast
import html

import pytest
from contest_support import add_to_case_file
from hypothesis import given
from hypothesis import strategies as st

from judge.challenge import casefile
from judge.challenge.catalog import Catalog
from judge.reports import examples, statement


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Do this:\n1. one\n2. two", "<ol>\n<li>one</li>\n<li>two</li>"),
        ("  - one\n  - two", "<ul>\n<li>one</li>"),
        ("- 1\n- 2", "<ul>\n<li>1</li>"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", '<div class="scroll"><table>'),
        ("```\n1 2\n\n3 4\n```", "<pre><code>1 2\n\n3 4\n</code></pre>"),
        ("So:\n\n  Card   T\n   Digit  0\n\nEnd", "<pre><code>Card   T\n Digit  0\n</code></pre>"),
        ("Card    Digit\nten     none", "<pre><code>Card    Digit\nten     none\n"),
        ("# . #\n. # .", "<pre><code># . #\n. # .\n"),
        ("ab.\n.cd", "<pre><code>ab.\n.cd\n"),
        ("Wrapped prose is\njoined.", "<p>Wrapped prose is\njoined.</p>"),
        ("# Rules\n\n**Be** `x`", "<h3>Rules</h3>\n<p><strong>Be</strong> <code>x</code>"),
        ("Rules\n=====", "<h3>Rules</h3>"),
        ("Give a*b*c and 2**n**2, *now*.", "a*b*c and 2**n**2, <em>now</em>."),
        ("[it](https://example.invalid)", '<a href="https://example.invalid">it</a>'),
        ("a\u202eb", r"a\u202eb"),
    ],
)
def test_a_statement_keeps_its_shape(text, wanted):
    assert wanted in statement.render(text)


@pytest.mark.parametrize(
    "text", ["<script>x</script>", "  <script>", "a <img src=x>", "![a](b)", "[a](javascript:x)"]
)
def test_a_statement_runs_and_loads_nothing(text):
    page = statement.render(text)
    assert not any(each in page for each in ("<script", "<img", 'href="javascript'))


LEAVES = st.integers() | st.text("ab ", max_size=90)
VALUES = st.recursive(LEAVES, lambda x: st.lists(x) | st.dictionaries(LEAVES, x), max_leaves=40)


@given(VALUES)
def test_a_value_that_is_laid_out_is_still_the_whole_value(value):
    assert ast.literal_eval("\n".join(examples.lay_out(value))) == value


def test_grids_and_text_have_a_line_for_each_of_theirs():
    assert examples.lay_out([[1, 0, 1], [0, 1, 0]]) == ["[", "  [1, 0, 1],", "  [0, 1, 0]", "]"]
    assert examples.lay_out(" /\\\n/__\\\x1b") == ['"""', " /\\", r"/__\\x1b", '"""']


@pytest.mark.parametrize(
    ("name", "outcomes"),
    [("modten", ["first", "second", "draw"]), ("house-of-cards", ["won", "lost", "playing"])],
)
def test_examples_cover_every_outcome(name, outcomes):
    chosen = examples.choose(casefile.load(Catalog(None).require(name)))
    assert all(any(outcome in each.expected[0] for each in chosen) for outcome in outcomes)


def test_an_outcome_is_shown_however_late_and_long_its_case():
    cases = [f"{{input: [[{n}]], expected: true}}" for n in range(99)]
    cases.append(f"{{input: [{list(range(2000))}], expected: false}}")
    file = casefile.parse(f"input: {{a: [integer]}}\noutput: truthy\ncases: [{', '.join(cases)}]")
    last = examples.choose(file)[-1]
    assert last.expected == ["false"]
    assert last.given[0][1][-2].endswith("1999")


def test_a_variant_is_listed_once_with_an_example_that_it_changes(judge):
    formats = judge("show", "modten", code=0).stdout.partition("\nFormats\n")[2]
    assert formats.count("with 10 for T") == 1
    assert '"10s"' in formats


def test_show_and_the_site_give_the_same_rules_and_no_hidden_case(compare):
    keys = "languages: [python, c]\nforbid: '[<>]'\nscore: chars\ncloses: 9000-01-01T01:00+01:00"
    add_to_case_file(compare, keys)
    path = compare.folder / "cases/compare.yaml"
    hidden = "cases:\n  - {name: secret, input: [0, 77], expected: less, hidden: true}\n"
    path.write_text(path.read_text().replace("cases:\n", hidden))
    compare("board", "--html", "site", code=0)
    page = html.unescape((compare.folder / "site/challenges/compare.html").read_text())
    for text in compare("show", "compare", code=0).stdout, page.partition("</style>")[2]:
        assert "be written in Python or C" in text
        assert "regular expression [<>]" in text
        assert "the fewest characters win" in text
        assert "closes 9000-01-01 00:00 UTC" in text
        assert "6 published and 1 hidden, then 60 generated" in text
        assert "each within 3 s" in text
        assert "[3, 2]" in text
        assert "77" not in text
        assert "secret" not in text


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("quine", "its own source, byte for byte"),
        ("random", "give each of the right answers"),
        ("restricted", "the rules on its source that task.py checks"),
        ("fixed", "\n     ***\n    *****\n"),
    ],
)
def test_show_words_each_kind(judge, kind, wanted):
    judge("new", "task", "--kind", kind, code=0)
    said = judge("show", "task", code=0).stdout
    assert wanted in said
    assert "hidden" not in said


def test_show_words_a_game_and_takes_its_example_from_the_first_turn(judge):
    hooks = (
        "from judge.authoring import Hooks, Referee\n"
        "def play(rng):\n    yield (314,)\n"
        "hooks = Hooks(referee=Referee(play, must_win=0.75), cases=8)"
    )
    judge.challenge("game", "input: {n: integer}\noutput: integer", hooks)
    said = judge("show", "game", code=0).stdout
    assert "8 games, of which at least 75% must be won" in said
    assert " 314\n" in said
