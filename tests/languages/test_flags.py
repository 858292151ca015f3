"""Flags that posts use are taken, and none of them carries code."""

import pytest
from support import need

from judge.languages.registry import Languages
from judge.model.errors import ConventionError
from judge.workspace.entries import file_name, language_of

LANGUAGES = Languages()


@pytest.mark.parametrize(
    ("language", "given", "read"),
    [
        ("perl", "-MList::Util=product,sum", "-MList::Util=sum -MList::Util=product"),
        ("perl", "-MList::Util+max -p0513", "-p -0513 -MList::Util=max"),
        ("perl", "-MList::Util=sum,min,max", "-MList::Util=sum,min,max"),
        ("perl", "-Minteger -alE", "-l -a -Minteger -E"),
        ("perl", "-M5.10.0 -l", "-l -M5.10.0"),
        ("vyxal", "sl", "s l"),
        ("vyxal", "rlH", "H r l"),
        ("thunno2", "Jc", "c J"),
        ("thunno2", "ḃcJ", "ḃ c J"),
    ],
)
def test_flags_are_read(language, given, read):
    assert " ".join(LANGUAGES.named(language).read_flags([given])) == read


@pytest.mark.parametrize(
    ("language", "given"),
    [
        ("vyxal", "ls"),
        ("vyxal", "ll"),
        ("thunno2", "ḃJc"),
        ("thunno2", "ḃcc"),
        ("perl", "-ep"),
        ("perl", "-E say"),
        ("perl", "-e -E"),
        ("perl", "-MList::Util=sum,print"),
        ("perl", "-MList::Util+sum;say"),
        ("perl", "-MList::Util=sum,"),
        ("perl", "-Mfeature=signatures -M5.010"),
        ("perl", "-MMath::Trig -MPOSIX"),
    ],
)
def test_a_flag_or_an_order_that_could_carry_code_is_refused(language, given):
    with pytest.raises(ConventionError):
        LANGUAGES.named(language).read_flags([given])


def test_every_flag_survives_a_file_name():
    for language in LANGUAGES:
        for flag in language.flag_rules.flags:
            name = file_name("a", language, [flag], LANGUAGES)
            assert language_of(name, LANGUAGES) == (language, (flag,))


@pytest.mark.parametrize(
    ("name", "flags", "source"),
    [
        ("try.pl", "-E", "say<>-<>"),
        ("try.pl", "-M5.10.0 -MList::Util=reduce,sum", "say reduce{$a-$b}<>"),
        ("try.dc", "-e", "[??-p9Q]x0p"),
    ],
)
def test_a_source_passes_with_its_flags_alone(compare, name, flags, source):
    need(LANGUAGES.for_file(name).name)
    words = ["--cases", 0, "--as", "stdin"]
    assert compare.run("compare", source, *words, name=name)["verdict"] != "pass"
    result = compare.run("compare", source, *words, f"--flags={flags}", name=name)
    assert result["verdict"] == "pass"


def test_a_syntax_error_is_one_on_the_command_line_too(compare):
    need("perl")
    result = compare.run("compare", "say(", "--flags=-E", name="try.pl")
    assert result["verdict"] == "compile-error"
