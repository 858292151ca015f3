"""Every style of answer passes with no convention flags, and its wrong twin fails."""

import pytest
from answer_table import ANSWERS, DOUBLE, SORT, packed
from language_samples import SAMPLES
from support import need

from judge.languages.registry import Languages

SLOW = {"raku", "java", "vy", "thunno", "jelly"}
each_answer = pytest.mark.parametrize(
    "answer", ANSWERS, ids=lambda answer: f"{answer.extension}: {answer.style}"
)


def verdict_on(compare, answer, source):
    need(answer.extension)
    compare.challenge("sort", SORT)
    compare.challenge("double", DOUBLE)
    words = [f"--flags={answer.flags}"] if answer.flags else []
    if answer.challenge == "compare":
        words += ["--cases", 0 if answer.extension in SLOW else 12]
    source = packed(source) if answer.style == "packed" else source
    return compare.run(answer.challenge, source, *words, name=f"try.{answer.extension}")


@each_answer
def test_a_right_answer_passes_as_posted(compare, answer):
    result = verdict_on(compare, answer, answer.source)
    assert (result["verdict"], result["failure"]) == ("pass", None)
    assert result["bytes"] == answer.bytes
    way, *rest = answer.convention.split()
    expected = {"as": way}
    if way in ("function", "curried"):
        expected |= {"function": None, "result": "return"}
    expected |= dict(each.split("=") for each in rest)
    assert {key: result["convention"][key] for key in expected} == expected


@each_answer
def test_its_wrong_twin_fails(compare, answer):
    assert answer.source.count(answer.edit[0]) == 1
    result = verdict_on(compare, answer, answer.source.replace(*answer.edit))
    assert result["verdict"] == "wrong-answer"


def test_the_table_has_every_language():
    languages = Languages()
    sampled = {name for name, samples in SAMPLES.items() if samples.get("answers")}
    runnable = {language.name for language in languages if language.running.run}
    assert {languages.named(each.extension).name for each in ANSWERS} | sampled == runnable
