"""The changes that an audit makes, and the branches that it follows."""

import ast
import contextlib

import pytest
from hypothesis import given, strategies
from support import REPOSITORY

from judge.audit.python import changes as python_changes
from judge.audit.tracing import Tracer
from judge.execution.facts import Solution
from judge.model.records import Limits
from judge.variants.constants import Constants
from judge.variants.mutating import slips
from judge.workspace.settings import Workspace


def changed(source, find):
    return {change.applied(source) for change in find(source)}


@pytest.mark.parametrize(
    ("source", "slip"),
    [
        ("n=>n>62", "n=>n>63"),
        ("n=>n*0.25", "n=>n*0.24"),
        ("n=>n>62", "n=>n>=62"),
        ("n=>f(n+1)", "n=>f(n)"),
        ("n=>f(n>1&&g(n,2),3)", "n=>f(n>1,3)"),
        ("n=>f(g(n,2)||n>1,3)", "n=>f(n>1,3)"),
        ("[3, 5, 8]", "[3, 8, 5]"),
        ('"9s 1,7 2s"', '"1,7 9s 2s"'),
        ('"ab,cd,ef"', '"ab,ef,cd"'),
        ("'RMJ'", "'RJM'"),
        (r"'a\nb'", r"'\nab'"),
    ],
)
def test_by_token(source, slip):
    assert slip in changed(source, slips)


@pytest.mark.parametrize(
    ("source", "slip"),
    [
        ("lambda a:'é'and 0<a<9", "lambda a:'é'and (0 < a)"),
        ("lambda a:a if a%2 else 0", "lambda a:a if True else 0"),
        ("lambda n:[x for x in range(n)if x]", "lambda n:[x for x in range(n+1)if x]"),
        ("lambda n:[x for x in n]", "lambda n:[x for x in [*n][1:]]"),
        ("lambda n:1or abs(n)", "lambda n:1or n"),
        ("while(n):n-=1", "for _ in (_ for _ in range(3) if n):n-=1"),
        ("while n:n-=1;m+=1", "while n:n-=1;pass"),
        ("{1:a,2:b}", "{1:b,2:a}"),
        ("x = 1\r\nif x < y:\r\n  f()", "x = 1\r\nif x < y+1:\r\n  f()"),
        ("print 1", "print 2"),
    ],
)
def test_by_syntax_tree(source, slip):
    assert slip in changed(source, python_changes.changes)


def test_comments_docstrings_and_annotations_are_not_changed():
    source = 'def f(a: int | str) -> tuple[int, str]:\n    """Gives 1 + 2."""\n    pass  # 3 < 4\n'
    assert changed(source, slips)
    assert not changed(source, python_changes.changes)


def test_changes_by_syntax_tree_parse():
    sources = [path.read_text() for path in REPOSITORY.glob("solutions/*/reference.py")]
    made = [changed(each, python_changes.changes) - changed(each, slips) for each in sources]
    assert all(made)
    assert all(ast.parse(each) for each in set().union(*made))


@given(strategies.text("01.ab ,'\"\\\n\r\x00&|+<()[]:é\udc80", max_size=14))
def test_any_text_can_be_changed(source):
    Constants.of([source])
    assert all(0 <= x.start <= x.end <= len(source) for x in python_changes.changes(source))


BRANCHING = b'''\
"""A docstring."""
from __future__ import annotations
LIMIT = 5 if True else 6

def f(n):
    try:
        n = 10 // n
    except ZeroDivisionError:
        if n: pass
    match n:
        case 10: return [x for x in range(n) if x > 99]
        case _: return n < 0 and n
'''


@pytest.mark.parametrize(
    ("source", "function", "untaken"),
    [
        (
            BRANCHING,
            "f",
            [(8, "except ZeroDivisionError", 1), (11, "x > 99", 1), (12, "case _", 1)],
        ),
        (b"lambda n:n>0 or-1", None, [(1, "n > 0", 0)]),
    ],
)
def test_untaken_branches(tmp_path, source, function, untaken):
    workspace = Workspace(tmp_path)
    solution = Solution("reference.py", source, workspace.languages.named("python"))
    with contextlib.closing(Tracer(solution, function, Limits(), workspace.host())) as tracer:
        (trace,) = tracer.trace([(1,)])
        sides = tracer.untaken(set(trace.sides))
        assert [(site.line, site.text, side % 2) for side, site in sides] == untaken
