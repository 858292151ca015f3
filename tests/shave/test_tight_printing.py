"""The printer must never change a program, and never waste a byte that a golfer would save."""

import ast
import sysconfig
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.shave.python import literals, printing, trees

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::SyntaxWarning")


def printed(source):
    return printing.statements(trees.parse(source).body)


def meaning(source):
    return ast.dump(trees.parse(source)).replace(", kind='u'", "")


@pytest.mark.parametrize(
    ("loose", "tight"),
    [
        ("x = (a + b) * (c * d) + (e * f)", "x=(a+b)*(c*d)+e*f"),
        ("x = (-a) ** (-b)", "x=(-a)**-b"),
        ("x = 1 if a else 0 or b", "x=1if a else 0 or b"),
        ("x = 10 or a1 or 1.0 or 'a'", 'x=10or a1 or 1.or"a"'),
        ("for (a, b) in (1, 2):\n    c = (a,)\n    d()", "for a,b in 1,2:c=a,;d()"),
        ("x = [(a := 1), f((b for b in c)), d[(e := 2)]]", "x=[a:=1,f(b for b in c),d[e:=2]]"),
        ("x = (a := 1), (b := 2)", "x=(a:=1,b:=2)"),
        ("f = lambda *a, b=1: (lambda: 0)", "f=lambda*a,b=1:lambda:0"),
        ("x = 0.50, 1000.0, (1).real, 2j", "x=.5,1e3,1 .real,2j"),
        ("x = 'say \"a\"', 'a\\tb', '\\\\d'", 'x=\'say "a"\',"a\tb","\\d"'),
        ("x = f'{a + 1:>{b}} {c[\"k\"]!r} {{'", "x=f\"{a+1:>{b}} {c['k']!r} {{\""),
        ("from a import *\nimport b, c", "from a import*;import b,c"),
        ("if a:\n  b\nelse:\n  if c:\n    d\ne", "if a:b\nelif c:d\ne"),
        ("def f():\n    if a:\n        return (yield)", "def f():\n if a:return(yield)"),
        ("if a:\n  if b:\n    x = '" + "\\n" * 5 + "'", 'if a:\n if b:x="""\n\n\n\n\n"""'),
    ],
)
def test_the_tightest_printing(loose, tight):
    assert printed(loose) == tight
    assert meaning(tight) == meaning(loose)


@pytest.mark.parametrize("module", ["dataclasses", "fractions", "contextlib", "shlex", "traceback"])
def test_a_real_module_keeps_its_meaning(module):
    source = Path(sysconfig.get_path("stdlib"), f"{module}.py").read_text("utf-8")
    assert meaning(printed(source)) == meaning(source)


AWKWARD = st.text("'\"\\\n\r\0a0xN{é\ud800", max_size=9)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    AWKWARD
    | AWKWARD.map(lambda text: text.encode(errors="replace"))
    | st.floats(0, allow_nan=False).map(abs)
    | st.integers(0)
)
def test_a_constant_reads_back(value):
    read = ast.literal_eval(literals.spell(value))
    assert (type(read), read) == (type(value), value)
