"""What each language proposes. Nothing here is run."""

import re
from pathlib import Path

import pytest
from support import REPOSITORY

from judge.shave.javascript.shaver import JavaScriptShaver
from judge.shave.python.shaver import PythonShaver
from judge.shave.shaver import read_rules
from judge.variants.edits import Kind, edit_between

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
    assert edit_between(old, new, Kind("")).applied(old) == new
