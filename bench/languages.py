"""What judging an answer costs in each language, beyond what the language itself does."""

import argparse
import statistics
import time
from collections.abc import Iterator

import yaml

from bench.measure import Figure, judge, medians, ratio, write
from judge.challenge.catalog import BUNDLED
from judge.execution.host import Host
from judge.execution.sandbox import Sandbox
from judge.execution.smoke import smoke_problem
from judge.languages import toolchain
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.model.errors import MissingLanguage

_ROUNDS = 3


def sample(language: str, challenge: str) -> str:
    """A right answer, from the samples that the tests keep. Empty if they have none."""
    path = BUNDLED / "tests/languages/samples" / f"{language}.yaml"
    return str(yaml.safe_load(path.read_text("utf-8")).get(challenge, "")) if path.exists() else ""


def _minimal(language: Language, host: Host) -> float:
    """Seconds to build and start the smoke program, in the sandbox."""
    began = time.perf_counter()
    if problem := smoke_problem(language, host):
        raise SystemExit(f"{language.title} does not work: {problem}")
    return time.perf_counter() - began


def _with_answers(options: argparse.Namespace) -> Iterator[tuple[Language, str]]:
    """Each language that is installed, with the file of its `rps` answer."""
    for language in Languages():
        is_wanted = not options.language or language.name in options.language
        if not (is_wanted and sample(language.name, "rps")):
            continue
        try:
            toolchain.find(language, {})
        except MissingLanguage:
            print(f"| {language.title} | | not installed | |")
            continue
        yield language, str(write("function", sample(language.name, "rps")))


def _summary(what: str, figures: list[Figure]) -> Iterator[Figure]:
    values = [figure.value for figure in figures]
    if len(values) > 1:
        yield Figure(f"{what}, the median language", statistics.median(values))
        yield Figure(f"{what}, the worst language", max(values))


def languages(options: argparse.Namespace) -> Iterator[Figure]:
    host, figures = Host.of(Sandbox("require"), {}), []
    what = "Seconds beyond two builds and starts"
    for language, file in _with_answers(options):
        run = judge("run", "rps", file, "-l", language.name).without_cache("builds")
        times = [(run.run(), _minimal(language, host)) for _ in range(options.rounds or _ROUNDS)]
        whole, minimal = map(statistics.median, zip(*times, strict=True))
        detail = f"{whole:.2f} s - 2 x {minimal:.2f} s"
        figures.append(Figure(f"{what}, {language.title}", whole - 2 * minimal, detail))
        yield figures[-1]
    yield from _summary(what, figures)


def wrong_functions(options: argparse.Namespace) -> Iterator[Figure]:
    """One answer, on the published `rps` cases, and on a copy with one answer changed."""
    cases = "io: open\n" + (BUNDLED / "cases/rps.yaml").read_text()
    hooks = (BUNDLED / "cases/rps.py").read_text()
    hooks += "hooks = Hooks(formats=hooks.formats, default_format=hooks.default_format)\n"
    for name, text in ("right", cases), ("wrong", cases.replace("[119, 226]", "[119, 227]")):
        write(f"cases/{name}.yaml", text)
        write(f"cases/{name}.py", hooks)
    what, figures = "Wrong on one case / a pass", []
    for language, file in _with_answers(options):
        wrong = judge("run", "wrong", file, "-l", language.name, code=1).without_cache("builds")
        right = judge("run", "right", file, "-l", language.name).without_cache("builds")
        times = medians(wrong, right, rounds=options.rounds or _ROUNDS)
        figures.append(ratio(f"{what}, {language.title}", times))
        yield figures[-1]
    yield from _summary(what, figures)
