"""Pairing outcomes with outputs, against brute force."""

import itertools

from hypothesis import given
from hypothesis import strategies as st

from judge.checkers.checker import Checker
from judge.checkers.tally import Observation, Reading, Tally, read_output_option, spell_pairings
from judge.model.records import Pairing
from judge.model.types import OneOf
from judge.model.values import encode

RULE = OneOf(("a", "b", "c"), sign=True)
CHECKER = Checker(RULE, prints=False)
runs = st.lists(
    st.tuples(st.sampled_from("abc"), st.sampled_from([-2, -1, 0, 1, 2, False, True, None, "x"])),
    min_size=1,
    max_size=12,
)


def tally_of(run, start=0):
    tally = Tally({"": RULE}, Reading())
    for position, (outcome, value) in enumerate(run, start):
        labels = CHECKER.assess(outcome, encode(value)).labels
        tally.add(labels, 1, Observation(position, (), outcome, encode(value)))
    return tally


def fewest_misfits(run):
    def sign(value):
        return (value > 0) - (value < 0) if isinstance(value, int) else "none"

    best = 0
    for read, barred in ((lambda value: value, ()), (repr, ()), (sign, ("none",))):
        keys = [*({read(value) for _, value in run} - set(barred)), *(object() for _ in "abc")]
        for chosen in itertools.permutations(keys, 3):
            pairing = dict(zip("abc", chosen, strict=True))
            best = max(best, sum(pairing[outcome] == read(value) for outcome, value in run))
    return len(run) - best


@given(runs)
def test_the_pairing_fits_as_many_cases_as_any_can(run):
    finding = tally_of(run).find()
    assert finding.misfits == fewest_misfits(run)
    assert bool(finding.contradiction) == bool(finding.misfits)


@given(runs, st.integers(0, 12))
def test_parts_of_a_run_add_up_to_the_whole(run, cut):
    merged = tally_of(run[:cut])
    merged.merge(tally_of(run[cut:], cut))
    assert merged.find() == tally_of(run).find()


@given(runs)
def test_the_earliest_case_against_the_pairing_is_blamed(run):
    finding = tally_of(run).find()
    (pairing,) = finding.pairings
    labels = [CHECKER.assess(outcome, encode(value)).labels[0] for outcome, value in run]
    against = [
        position
        for position, label in enumerate(labels)
        if pairing.outputs.get(label.outcome, "") != getattr(label, pairing.reading)
    ]
    assert against[:1] == ([finding.contradiction.observation.position] if finding.misfits else [])


def test_memory_is_flat_however_many_outputs_there_are():
    tally = tally_of([("a", number) for number in range(1, 2000)])
    assert len(tally.tables[0]["values"]["a"]) < 100
    assert tally.find() == ((Pairing("", "sign", {"a": "positive"}),), None, 0)


@given(st.lists(st.text(), min_size=3, max_size=3, unique=True))
def test_any_pairing_can_be_pinned(outputs):
    pairings = (Pairing("", "spelling", dict(zip("abc", outputs, strict=True))),)
    assert read_output_option(spell_pairings(pairings), RULE).pinned == pairings
