"""Which function a Raku source offers. A start of Raku is slow, so these ask only its finder."""

import pytest

from judge.languages.definitions import ranking, syntax_of
from judge.languages.raku.raku_finder import BARE, prepare


@pytest.mark.parametrize(
    ("source", "chosen"),
    [
        ("{';'~$_} # one; two", BARE),
        ("(0,1,*+*...*)", BARE),
        ("{g $_};sub g($n){$n}", BARE),
        ("sub f($n){g $n};sub g($f){$f}", "&f"),
        ("multi f(0){1};multi f($n){$n*f $n-1}", "&f"),
        ("my$f={$_}", "$f"),
        ("sub f($n){$n*2};say 1+f($_)for lines", "Nil"),
        ("sub MAIN($n){say $n}", "Nil"),
    ],
)
def test_the_function_that_is_chosen(source, chosen):
    code, _, _ = prepare(source, "", "", ranking(source, syntax_of("raku")))
    assert code.endswith(f";{chosen}")
