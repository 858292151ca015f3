"""What judging a function costs in each language, beyond what the language itself does."""

import argparse
import statistics
import time
from collections.abc import Iterator

import yaml

from bench.measure import Figure, judge, write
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
    """A right function, from the samples that the tests keep."""
    path = BUNDLED / "tests/languages/samples" / f"{language}.yaml"
    return str(yaml.safe_load(path.read_text("utf-8"))[challenge])


def _minimal(language: Language, host: Host) -> float:
    """Seconds to build and start the smoke program, in the sandbox."""
    began = time.perf_counter()
    if problem := smoke_problem(language, host):
        raise SystemExit(f"{language.title} does not work: {problem}")
    return time.perf_counter() - began


def languages(options: argparse.Namespace) -> Iterator[Figure]:
    host = Host.of(Sandbox("require"), {})
    for language in Languages():
        if not language.functions.driver or (
            options.language and language.name not in options.language
        ):
            continue
        try:
            toolchain.find(language, {})
        except MissingLanguage:
            print(f"| {language.title} | not installed | | |")
            continue
        run = judge(
            "run", "rps", write("function", sample(language.name, "rps")), "-l", language.name
        )
        times = [(run.run(), _minimal(language, host)) for _ in range(_ROUNDS)]
        whole, minimal = map(statistics.median, zip(*times, strict=True))
        what = f"{language.title}: seconds beyond two builds and starts"
        yield Figure(what, whole - 2 * minimal, 1, f"{whole:.2f} s - 2 x {minimal:.2f} s")
