"""Holds every bundled driver to docs/drivers.md. A function gets all its cases in one process."""

import contextlib
from typing import NamedTuple

import pytest
from language_samples import SAMPLES, SEQUENCE, case_file
from support import need, need_sandbox

from judge.challenge.challenge import Challenge
from judge.conventions import spelling
from judge.conventions.convention import Convention
from judge.engine.examiner import Examiner
from judge.engine.plan import Chunk, Plan, Selection
from judge.engine.subject import Subject
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.languages.registry import Languages
from judge.model.records import Pins

DRIVEN = [language for language in Languages() if language.functions.driver]
PAIR = "a: integer, b: integer"
DIFFERENCES = [(a, b, a - b) for a, b in [(7, 2), (3, 10), (-4, -4), (10**9, -(10**9))]]
AWKWARD = 'a "b"\\ \t!>\n{}$'


class Check(NamedTuple):
    cases: str
    call: str = "function"
    result: str = "return"
    wrong: tuple[int, ...] = ()
    """The cases that must fail. The others must be right, those after them too."""


CONFORMANCE = {
    # a - b. So many calls fill any pipe.
    "subtract": Check(case_file(PAIR, "integer", DIFFERENCES * 1000)),
    # The text, or the list, as it was given.
    "text": Check(
        case_file("s: text", "text", [(s, s) for s in ("golf", "", AWKWARD, "é😀", "12")])
    ),
    "grid": Check(
        case_file("g: [[integer]]", "[[integer]]", [(g, g) for g in ([[1, 2], [3, 4]], [[5]])])
    ),
    "map": Check(case_file("m: {text: integer}", "{text: integer}", [({"a": 1, "b": 2},) * 2])),
    # The sum of a list.
    "total": Check(case_file("l: [integer]", "integer", [([3, -1, 4], 6), ([], 0), ([5], 5)])),
    # x / 2.
    "halve": Check(case_file("x: number", "number", [(3.0, 1.5), (-0.5, -0.25), (1e-7, 5e-8)])),
    # n > 0.
    "truth": Check(case_file("n: integer", "truthy", [(1, True), (0, False), (-3, False)])),
    # Prints a - b, with no line end if it can.
    "prints": Check(case_file(PAIR, "integer", DIFFERENCES), result="print"),
    # Adds 1 to each item in place.
    "mutates": Check(
        case_file("l: [integer]", "[integer]", [([1, 5], [2, 6]), ([1, 5], [2, 6])]),
        result="mutate",
    ),
    # Gives n, but raises an error or dies if it is 0.
    "raises": Check(case_file("n: integer", "integer", [(1, 1), (0, 0), (2, 2)]), wrong=(1,)),
    # 2 * n, from a function `f` with a helper after it. An earlier one names `f` in a comment and
    # in a string, which are no calls.
    "outermost": Check(case_file("n: integer", "integer", [(3, 6), (5, 10)])),
    # a - b as f(a)(b), and a - b - c as f(a)(b, c).
    "curried": Check(case_file(PAIR, "integer", DIFFERENCES), "curried"),
    "grouped": Check(case_file(PAIR + ", c: integer", "integer", [(9, 2, 3, 4)]), "grouped:1,2"),
    # Takes nothing, and gives 0, 1, 4, 9 and so on for ever.
    "endless": Check(
        case_file("n: index", "integer", [(0, 0), (3, 9)], SEQUENCE), "endless+called"
    ),
}
EACH = [
    pytest.param(language, name, id=f"{language.name}-{name}")
    for language in DRIVEN
    for name in CONFORMANCE
    if name in SAMPLES.get(language.name, {}).get("functions", {})
]


def examined(tmp_path, language, sample, check, function=None):
    """The faults of a sample on the cases of a check, and its batch."""
    need(language.name)
    need_sandbox()
    sample = sample if isinstance(sample, dict) else {"source": sample}
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/task.yaml").write_text(check.cases)
    challenge, host = Challenge(tmp_path / "cases/task.yaml"), Host.of(Sandbox("require"), {})
    pins = Pins(
        check.call, sample.get("input", "default"), result=sample.get("result", check.result)
    )
    convention = Convention(*spelling.parse(pins)[:3], function=function)
    solution = Solution("sample", sample["source"].encode(), language)
    with (
        contextlib.closing(Plan(challenge, Selection(), host)) as plan,
        Runner(solution, challenge.file.limits, host) as runner,
    ):
        examiner = Examiner(Subject(plan, runner, 10), convention)
        notes = examiner.observations()
        with examiner.batch(0) as batch:
            examiner.examine(batch, Chunk(0, *plan.opening), notes, keep_going=True)
    assert notes.faults or notes.done == len(challenge.file.cases)
    return notes, batch


@pytest.mark.parametrize(("language", "name"), EACH)
def test_a_function_is_called(tmp_path, language, name):
    check = CONFORMANCE[name]
    notes, batch = examined(tmp_path, language, SAMPLES[language.name]["functions"][name], check)
    assert [fault.position for fault in notes.faults] == list(check.wrong), notes.faults[:1]
    assert all(fault.is_crash for fault in notes.faults)
    assert notes.done == check.cases.count("\n- ")
    assert batch.function.found
    assert not batch.printed_loading


@pytest.mark.parametrize("language", DRIVEN, ids=lambda language: language.name)
def test_no_other_function_stands_in_for_the_one_that_is_named(tmp_path, language):
    sample = SAMPLES[language.name]["functions"]["subtract"]
    notes, _ = examined(tmp_path, language, sample, CONFORMANCE["subtract"], function="absent")
    assert notes.done == 0
    assert "absent" in notes.faults[0].message


@pytest.mark.parametrize("language", DRIVEN, ids=lambda language: language.name)
def test_a_source_that_does_not_parse_is_a_compile_error(tmp_path, language):
    sample = SAMPLES[language.name]["functions"]["unparsed"]
    notes, _ = examined(tmp_path, language, sample, CONFORMANCE["subtract"])
    assert notes.faults[0].is_compile_error


@pytest.mark.parametrize("language", DRIVEN, ids=lambda language: language.name)
def test_no_check_is_left_out_without_a_reason(language):
    samples = SAMPLES[language.name]
    calls = {"curried", "grouped", "endless"}
    wanted = CONFORMANCE.keys() - (calls - set(language.functions.calls)) | {"unparsed"}
    assert samples["functions"].keys() == wanted - samples.get("lacks", {}).keys()
    assert samples.get("lacks", {}).keys() <= {"grid", "map", "mutates", "halve", "outermost"}
