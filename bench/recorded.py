"""The figures in docs/performance.md, which a run of the benchmark is held against."""

import re

from bench.measure import Figure
from judge.challenge.catalog import BUNDLED

# Ratios of times move by up to a quarter between runs, so twice that is no noise.
MARGIN = 1.5
_ROW = re.compile(r"^\| (.+?) \| ([\d,.]+) \|", re.MULTILINE)


def recorded() -> dict[str, float]:
    page = (BUNDLED / "docs/performance.md").read_text("utf-8")
    return {what: float(value.replace(",", "")) for what, value in _ROW.findall(page)}


def has_regressed(figure: Figure, before: float) -> bool:
    margin = figure.margin or MARGIN
    return (
        figure.value < before / margin if figure.more_is_better else figure.value > before * margin
    )
