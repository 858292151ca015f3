"""In every language a right answer passes in the sandbox with no pins, and its twin fails."""

import pytest
from language_samples import CHALLENGES, SAMPLES
from support import need, need_sandbox

from judge.languages.registry import Languages

ANSWERS = [
    pytest.param(name, answer, id=f"{name}: {answer['style']}")
    for name, samples in SAMPLES.items()
    for answer in samples.get("answers", [])
]


@pytest.mark.parametrize(("name", "answer"), ANSWERS)
@pytest.mark.all_rows
def test_a_right_answer_passes_and_its_twin_fails(judge, name, answer):
    need(name)
    need_sandbox()
    old, new = answer["twin"]
    assert answer["source"].count(old) == 1
    judge.challenge("task", CHALLENGES[answer["challenge"]])
    judge.write("right", answer["source"])
    judge.write("twin", answer["source"].replace(old, new))
    words = ["-l", name, "--io", answer.get("io", "declared"), f"--flags={answer.get('flags', '')}"]
    report = judge.json("run", "task", "right", "twin", *words, "--sandbox", "require", code=1)
    right, twin = report["results"]
    assert (right["verdict"], right["failure"]) == ("pass", None)
    found = answer.get("found", {})
    assert {key: right["convention"][key] for key in found} == found
    assert twin["verdict"] == "wrong-answer", twin["failure"]


def test_every_sample_is_of_a_bundled_language():
    assert SAMPLES.keys() <= set(Languages().names)
