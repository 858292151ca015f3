"""The benchmark's rule for a regression. Nothing is timed."""

import pytest
from support import REPOSITORY


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY)


def test_only_a_figure_past_its_margin_has_regressed():
    from bench.measure import Figure
    from bench.recorded import has_regressed

    assert not has_regressed(Figure("", 2.8), 2)
    assert has_regressed(Figure("", 3.2), 2)
    assert not has_regressed(Figure("", 3.2, more_is_better=True), 2)
    assert has_regressed(Figure("", 1.2, more_is_better=True), 2)
    assert has_regressed(Figure("", 2.3, margin=1.1), 2)


def test_the_recorded_figures_are_read_from_the_docs():
    from bench.recorded import recorded

    assert recorded()["The references shaved, bytes"] > 1000
    assert recorded()["Holes in rps"] == 0
