"""What each language proposes. Nothing here is run."""

import re
from pathlib import Path

import pytest
from support import REPOSITORY

from judge.shave.javascript.shaver import JavaScriptShaver
from judge.shave.python.shaver import PythonShaver
from judge.shave.shaver import read_rules
from judge.variants.edits import EditKind, edit_between

LANGUAGES = REPOSITORY / "judge/shave"


def proposed(shaver, source):
    stages = shaver(None).stages()
    edits = [edit for stage in stages for edit in stage(source, range(len(source)))]
    return {edit.applied(source): edit.kind for edit in edits[::-1]}


@pytest.mark.parametrize(
    ("source", "shorter"),
    [
        ("x=list(a)", "x=[*a]"),
        ("x=a>=10", "x=a>9"),
        ("x=(a+1)*b", "x=-~a*b"),
        ("x=b if a<c else 0", "x=(a<c)*b"),
        ("a.append(b)", "a+=b,"),
        ("def f(a):return a", "f=lambda a:a"),
        ("r=[]\nfor a in b:r+=a*2,", "r=[a*2for a in b]"),
        ("x=[b[i]+1for i in range(len(b))]", "x=[a+1for a in b]"),
        ("for c in d:f(c[0],c[1])", "for a,b in d:f(a,b)"),
        ("g=lambda a:a*a;x=g(b+1)", "x=(b+1)*(b+1)"),
        ("a=1;x=[a for a in[a]]", "x=[a for a in[1]]"),
        ("f=lambda b:len(b[0])*len(b[0])", "f=lambda b:(a:=len(b[0]))*a"),
        ("x=dict(r=100,g=200,b=300)[k]", 'x="rgb".find(k)*100+100'),
        (
            "g=lambda a,b:a+b\ndef f(c):return g(c,1)*g(c,2)",
            "def f(c):g=lambda b:c+b;return g(1)*g(2)",
        ),
        ("t={a:a*a for a in b};x=t[c]+t[d]", "t=lambda a:a*a;x=t(c)+t(d)"),
        ("for i,c in enumerate(s[::-1]):f(c)", "for c in s[::-1]:f(c)"),
        ("import math;x=math.pi", "from math import*;x=pi"),
        ("def total(first):return total(first=1)", "def t(first):return t(first=1)"),
        ("def t(first):return t(first=1)", "def t(a):return t(a=1)"),
    ],
)
def test_python(source, shorter):
    assert shorter in proposed(PythonShaver, source)


def test_renaming_is_not_called_sound_where_a_source_may_see_its_names():
    assert proposed(PythonShaver, "total=1;f(total)")["t=1;f(t)"].is_sound
    assert not proposed(PythonShaver, 'total=1;eval("total")')['t=1;eval("total")'].is_sound


@pytest.mark.parametrize(
    ("source", "shorter"),
    [
        ("function f(a,b){return a+b}", "(a,b)=>a+b"),
        ("x=a>=10", "x=a>9"),
        ("x=Math.floor(a/2)", "x=a/2|0"),
        ("{for(const x of y)f(x)}", "{for(a of y)f(a)}"),
        ("for(x of y)s+=x;", "y.map(x=>s+=x);"),
        ("x=y[0],f(x)", "f(y[0])"),
    ],
)
def test_javascript(source, shorter):
    assert shorter in proposed(JavaScriptShaver, source)


def example(pattern):
    """A source that the pattern should fit."""
    pattern = re.sub(r"\b[MN]\b", "7", pattern)
    return re.sub(r"\b[A-Z]\b", lambda hole: hole[0].lower() * 2, pattern)


@pytest.mark.parametrize(
    ("folder", "shaver"), [("python", PythonShaver), ("javascript", JavaScriptShaver)]
)
def test_every_rule_fits_its_own_pattern(folder, shaver):
    rules = {rule.before: rule for rule in read_rules(Path(LANGUAGES, folder, "rules.yaml"))}
    # Substitution needs a source in which the variable occurs.
    plain = [rule for rule in rules.values() if "PUT(" not in rule.after]
    assert len(plain) > 100
    stages = shaver(None).stages()
    unfit = [
        rule.before
        for rule in plain
        for source in [example(rule.before)]
        if rule.kind not in {x.kind for stage in stages for x in stage(source, range(len(source)))}
    ]
    assert not unfit


@pytest.mark.parametrize(("old", "new"), [("aaa", "aa"), ("", "a"), ("abcabc", "abc"), ("a", "a")])
def test_an_edit_between_two_sources_turns_one_into_the_other(old, new):
    assert edit_between(old, new, EditKind("")).applied(old) == new


def of_kind(source, name):
    edits = (x for stage in PythonShaver(None).stages() for x in stage(source, range(len(source))))
    return {edit.applied(source) for edit in edits if name in edit.kind.name}


def behaviour(source):
    """What `f` gives for some numbers. These sources are the tests' own."""
    names = {}
    exec(source, names)
    return [names["f"](n) for n in range(-3, 13)]


HELPERS = {
    "several returns": (
        "def g(a):\n if a>9:return a-9\n a*=2;return a\n"
        "def f(n):\n t=0\n for i in range(n):t+=g(i)+i\n return t"
    ),
    "a return in a loop": (
        "def g(a):\n for d in range(2,a):\n  if a%d<1:return 0\n return 1\n"
        "def f(n):\n t=[]\n for i in range(n):\n  if g(i):t+=i,\n return t"
    ),
    "a tail call": (
        "def g(a):\n for b in 2,3:\n  for c in 4,5:\n   if b*c<a:return b\ndef f(n):return[g(n),n]"
    ),
    "variables that clash": "def g(n):t=n*n;n+=t;return n\ndef f(n):t=5;u=g(n+1);return t,u,n",
    "an argument that pops": "def g(a):b=a*a;return b\ndef f(n):l=[1,n];x=g(l.pop());return x,l",
    "no result": "def g(l,a):\n if a<0:return\n l.append(a)\ndef f(n):l=[];g(l,n);return l",
    "a caller that breaks": (
        "def g(a):\n for d in 2,3:\n  if a%d<1:return 0\n return 1\n"
        "def f(n):\n for n in range(n,99):\n  if g(n):break\n return n"
    ),
}


@pytest.mark.parametrize("source", HELPERS.values(), ids=HELPERS)
def test_a_helper_that_is_called_once_is_inlined_and_means_the_same(source):
    results = of_kind(source, "helper")
    assert results
    for result in results:
        assert "def g" not in result
        assert behaviour(result) == behaviour(source)


@pytest.mark.parametrize(
    "source",
    [
        "def g(a):b=a;return b\ndef f(n):x=g(n)+g(1)",
        "def g(a):b=a;return a and g(b-1)",
        "def g(a):b=1/a;return b\ndef f(n):x=n and g(n)",
        "def g(a):b=1/a;return b\ndef f(n):x=g(n)if n else 0",
        "def g(a):b=a;return b\ndef f(n):x=[g(i)for i in n]",
        "def g(a):b=a;return b\ndef f(n):\n while g(n):n-=1",
        "def g(a):yield a\ndef f(n):x=g(n)",
        "def g(a,*b):c=b;return c\ndef f(n):x=g(n,n)",
        "@cache\ndef g(a):b=a;return b\ndef f(n):x=g(n)",
        "k=1\ndef g(a):b=a+k;return b\ndef f(k):x=g(2)",
        "def g(a):\n for b in a:\n  for c in b:return c\ndef f(n):x=g(n)",
        "def g(a):\n for b in a:\n  if b:break\n  return 1\n return 2\ndef f(n):x=g(n)",
    ],
)
def test_a_helper_stays_where_inlining_would_change_the_meaning(source):
    assert not of_kind(source, "helper")


@pytest.mark.parametrize(
    ("source", "shorter"),
    [
        ("if a:x=1;g(x)\nelif b:x=2;g(x)\nelse:g(x)", "if a:x=1\nelif b:x=2\ng(x)"),
        ("if a:x=g();y=1\nelse:x=g();z=2", "x=g()\nif a:y=1\nelse:z=2"),
        ("if a:g();h()\nelif b:raise E\nelse:h()", "if a:g()\nelif b:raise E\nh()"),
        ("if a:t+=g(1,n)\nelif b:t+=g(2,n)\nelse:t+=g(m,n)", "t+=g(1if a else 2if b else m,n)"),
        ("x=str(n)+s if a else str(n)+t", "x=str(n)+(s if a else t)"),
        ("x=[g(n)*2,g(m)*2][a]", "x=g([n,m][a])*2"),
    ],
)
def test_what_every_branch_shares_is_factored_out(source, shorter):
    assert shorter in of_kind(source, "factored")


@pytest.mark.parametrize(
    "source",
    [
        "if a:x=1;g()\nelif b:x=2;g()",
        "if a:x=1;g()\nelif b:x=2\nelse:x=3;y=4;g()",
        "if a:a=0;x=1\nelse:a=0;y=2",
        "if s:s.pop();x=1\nelse:s.pop();y=2",
        "x=s.pop()+1if s else s.pop()+2",
        "x=y+1if(y:=g())else y+2",
        "x=[a+1for a in b]if a else[a+2for a in b]",
        "x=a+1if c else a-2",
        "if a:x=1\nelse:y=1",
    ],
)
def test_branches_stay_where_factoring_would_change_the_meaning(source):
    assert not of_kind(source, "factored")
