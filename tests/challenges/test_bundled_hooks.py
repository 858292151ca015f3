"""What holds for every bundled challenge, checked without the judge."""

import copy
import itertools
import os
import runpy
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml

from judge.authoring import IllegalInput

ROOT = Path(__file__).parents[2]
ENTRY_POINTS = {
    "modten": "modten",
    "rps": "rps",
    "scorecard-play": "faz_jogada",
    "scorecard-winner": "vencedor",
    "house-of-cards": "house_of_cards",
}
each_challenge = pytest.mark.parametrize("name", ENTRY_POINTS)


@cache
def hooks_of(name):
    return runpy.run_path(str(ROOT / "cases" / f"{name}.py"))["hooks"]


@cache
def reference_of(name):
    return runpy.run_path(str(ROOT / "solutions" / name / "reference.py"))[ENTRY_POINTS[name]]


def generated(name, seed, count=None):
    hooks = hooks_of(name)
    return list(itertools.islice(hooks.generate(Random(seed)), count or hooks.cases))


def is_legal(name, case):
    try:
        hooks_of(name).validate(*case)
    except IllegalInput:
        return False
    return True


def case_file(name):
    return yaml.safe_load((ROOT / "cases" / f"{name}.yaml").read_text(encoding="utf-8"))


@each_challenge
def test_published_cases_are_legal_and_agree_with_the_reference(name):
    document = case_file(name)
    assert len(document["cases"]) >= 3
    for case in document["cases"]:
        given = case["input"]
        arguments = [given[key] for key in document["input"]] if isinstance(given, dict) else given
        assert is_legal(name, arguments)
        assert reference_of(name)(*copy.deepcopy(arguments)) == case["expected"]


@each_challenge
def test_statement_fits_a_terminal(name):
    assert max(map(len, case_file(name)["statement"].splitlines())) <= 78


@each_challenge
@pytest.mark.parametrize("seed", range(3))
def test_generator_goes_past_the_default_run_with_legal_input(name, seed):
    count = hooks_of(name).cases + 150
    cases = generated(name, seed, count)
    assert len(cases) == count
    assert [case for case in cases if not is_legal(name, case)] == []


@each_challenge
def test_seeds_give_different_cases(name):
    assert generated(name, 1, 20) != generated(name, 2, 20)


def test_cases_do_not_depend_on_the_hash_seed():
    script = (
        "import itertools, random, runpy, sys\n"
        "for name in sys.argv[1:]:\n"
        "    hooks = runpy.run_path(f'cases/{name}.py')['hooks']\n"
        "    cases = itertools.islice(hooks.generate(random.Random(7)), hooks.cases + 20)\n"
        "    print(ascii(list(cases)))\n"
    )
    here = [ascii(generated(name, 7, hooks_of(name).cases + 20)) for name in ENTRY_POINTS]
    for hash_seed in "1", "2":
        output = subprocess.check_output(
            [sys.executable, "-c", script, *ENTRY_POINTS],
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert output.splitlines() == here


@pytest.mark.parametrize("name", ["modten", "house-of-cards"])
@pytest.mark.parametrize("seed", range(5))
def test_a_short_run_mixes_the_outcomes(name, seed):
    answers = [reference_of(name)(*case) for case in generated(name, seed, 60)]
    counts = Counter(answer if name == "modten" else answer[0] for answer in answers)
    assert len(counts) == 3
    assert min(counts.values()) >= 12


@each_challenge
def test_hooks_leave_their_input_alone(name):
    hooks = hooks_of(name)
    converters = [form.convert for form in hooks.formats.values()]
    for case in generated(name, 0, 20):
        before = copy.deepcopy(case)
        for hook in hooks.validate, hooks.explain, *converters:
            hook(*case)
        list(hooks.shrink(*case))
        assert case == before


@each_challenge
def test_explanations_fit_a_report(name):
    lines = [
        line for case in generated(name, 0) for line in hooks_of(name).explain(*case).split("\n")
    ]
    assert max(map(len, lines)) <= 76


@each_challenge
def test_shrinking_ends_whichever_candidates_fail(name):
    rng = Random(0)
    steps = 0
    for case in generated(name, 0, 8):
        seen = [case]
        while candidates := list(hooks_of(name).shrink(*seen[-1])):
            assert len(candidates) <= 100
            assert not any(candidate in seen for candidate in candidates)
            assert len(seen) < 500
            rng.shuffle(candidates)
            legal = next((other for other in candidates if is_legal(name, other)), None)
            if legal is None:
                break
            seen.append(legal)
            steps += 1
    assert steps >= 8


@pytest.mark.parametrize(
    ("name", "size", "bounded"),
    [("modten", 6_497_400, False), ("rps", 4_916, True), ("scorecard-play", 7_776 * 12, True)],
)
def test_domain_has_its_declared_size(name, size, bounded):
    domain = hooks_of(name).domain
    assert (domain.size, domain.bounded) == (size, bounded)
    assert sum(map(len, domain.inputs())) == size
