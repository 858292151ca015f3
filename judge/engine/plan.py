"""The cases of a run, in order: given, published, generated, then the whole domain.

They are dealt into groups. A group has one hash seed and, for a function, one process. Groups
depend on the cases and the language alone, never on the number of workers.
"""

import functools
import itertools
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from judge.authoring import Input, Product
from judge.challenge.challenge import Challenge
from judge.checkers import trailing_space
from judge.conventions.shapes import Inputs
from judge.engine.reference import Reference, missing, read_answer
from judge.execution.host import Host
from judge.execution.worker import Abandon, never
from judge.model.errors import ChallengeError, JudgeError
from judge.model.records import Coverage
from judge.model.types import choices, outcomes_of
from judge.model.values import encode

# Generated cases past this many are streamed rather than held.
_HELD = 4000
_CHUNK = 2000
_SAMPLES, _SEARCHED = 12, 60
# This many cases are looked at, to tell whether trailing white space is part of the task.
_SHOWING = 200
_MOST_TERMS = 10_000
_LARGEST_PRODUCT = 5000
_LARGEST_GROUP = 140_000
# A product's columns are shared by its cases, so a case on its own takes far more memory.
_ROW_WEIGHT = 40


class Selection(NamedTuple):
    """Which cases to run."""

    cases: int | None = None
    """How many to generate, or None for the challenge's own number."""
    seed: int = 0
    exhaustive: bool = False
    given: tuple[Input, ...] = ()
    """Inputs to try first."""
    given_only: bool = False
    game: int | None = None
    """Of an interactive challenge, the one game to replay."""


class Chunk(NamedTuple):
    start: int
    inputs: Inputs
    expected: list[bytes] | None = None
    is_of_domain: bool = False


class Group(NamedTuple):
    hash_seed: int
    chunks: list[Chunk]
    ends_opening: bool = False


class Plan:
    """The cases of one selection, with their answers. Many solutions may share one, and closing it
    ends the reference's process."""

    def __init__(self, challenge: Challenge, selection: Selection, host: Host) -> None:
        self.challenge = challenge
        self.selection, self.is_given_only = selection, selection.given_only
        hooks = challenge.hooks
        self.domain = hooks.domain
        if hooks.referee:
            raise JudgeError(
                f"{challenge.name} is interactive, so it has games rather than cases with answers."
                " Use `judge run` or `judge play`."
            )
        if selection.game:
            raise JudgeError(f"{challenge.name} is not interactive, so leave out --game.")
        self.published = [] if selection.given_only else challenge.file.cases
        wanted = hooks.cases if selection.cases is None else selection.cases
        self.to_generate = wanted if hooks.generate and not selection.given_only else 0
        if selection.exhaustive and not hooks.domain:
            raise JudgeError(
                f"{challenge.name} has no exhaustive domain. Leave out --exhaustive"
                + (", and raise --cases instead." if hooks.generate else ".")
            )
        if not (self.published or self.to_generate or selection.given):
            raise JudgeError(f"{challenge.name} has no published cases, so --cases 0 leaves none.")
        self.reference = Reference(challenge, host) if challenge.reference else None
        self.terms = functools.cache(self._find_terms)
        self.expected_value = functools.lru_cache(256)(functools.partial(read_answer, challenge))

    def close(self) -> None:
        if self.reference:
            self.reference.close()

    def answer(self, inputs: Inputs, abandoned: Abandon = never) -> list[bytes]:
        if self.reference:
            return self.reference.answer(inputs, abandoned)
        known = {encode(case.input): case.expected for case in self.challenge.file.cases}
        if any(encode(given) not in known for given in inputs):
            raise missing(self.challenge)
        return [encode(known[encode(given)]) for given in inputs]

    def answered(self, chunk: Chunk, abandoned: Abandon) -> Chunk:
        if chunk.is_of_domain and self.reference:
            return chunk._replace(expected=self.reference.recall(chunk.inputs, abandoned))
        return chunk._replace(expected=chunk.expected or self.answer(chunk.inputs, abandoned))

    @functools.cached_property
    def opening(self) -> tuple[list[Input], list[bytes]]:
        """The first cases and their answers, worked out once for every convention and solution."""
        challenge, given = self.challenge, list(self.selection.given)
        published = [case.input for case in self.published]
        for case in self.published if challenge.hooks.validate else []:
            challenge.require_legal(case.input, f"{challenge.path}:{case.line}")
        generated = list(itertools.islice(self._generate(), _HELD))
        if not (given or published or generated):
            raise ChallengeError(f"{challenge.code_path}: the generator yields no case to judge.")
        self.verify_reference()
        answers = self.answer(given + generated) if given or generated else []
        answers[len(given) : len(given)] = [encode(case.expected) for case in self.published]
        return given + published + generated, answers

    @functools.cached_property
    def samples(self) -> list[tuple[Input, Any]]:
        """A few inputs with their answers, to show which conventions make sense."""
        inputs, expected = self.opening
        count = _SEARCHED if self.challenge.file.is_open else _SAMPLES
        cases = list(zip(inputs[:count], map(self.expected_value, expected), strict=False))
        if self.selection.given_only:
            cases += [case[:2] for case in self.challenge.file.cases[:_SEARCHED]]
        # Text of several lines has freedoms of its own, though the first cases may have none.
        later = cases[_SAMPLES:]
        with_lines = (next((x for x in later if r"\n" in repr(x[at])), None) for at in (0, 1))
        return [*cases[:_SAMPLES], *filter(None, with_lines)]

    @functools.cached_property
    def trailing_space_counts(self) -> bool:
        file = self.challenge.file
        if file.trailing_space_counts is not None or choices(file.rule):
            return bool(file.trailing_space_counts)
        if "text" not in str(file.rule):
            return False
        inputs, expected = self.opening
        cases = list(zip(inputs[:_SHOWING], map(self.expected_value, expected), strict=False))
        published = [(case.input, case.expected) for case in file.cases[:_SHOWING]]
        return trailing_space.is_the_task(published + cases)

    def _find_terms(self) -> dict[int, Any]:
        """The terms of a sequence that are known, by index."""
        cases = self.challenge.file.cases
        known = {case.input[0]: case.expected for case in cases}
        inputs, expected = self.opening
        last = min(_MOST_TERMS, max(given[0] for given in inputs))
        early = [(at,) for at in range(last) if self.reference and self.challenge.is_legal((at,))]
        lines = self.answer(early) if early else []
        answered = zip([*inputs, *early], [*expected, *lines], strict=True)
        return known | {given[0]: self.expected_value(line) for given, line in answered}

    def verify_reference(self) -> None:
        if self.reference and (cases := self.challenge.file.cases):
            self.reference.verify(self.answer([case.input for case in cases]))

    def _generate(self) -> Iterator[Input]:
        return itertools.islice(self.challenge.generate(self.selection.seed), self.to_generate)

    def hash_seed(self, number: int) -> int:
        return zlib.crc32(f"{self.selection.seed}:{number}".encode())

    def sampled_groups(self, count: int, least: int, most: int) -> Iterator[Group]:
        """About `count` groups of `least` to `most` cases. Too few cases go round again."""
        inputs, expected = self.opening
        if len(inputs) < count * least:
            inputs = (inputs * count * least)[: count * least]
            expected = (expected * count * least)[: count * least]
        size = min(most, -(-len(inputs) // count))
        numbers = itertools.count()
        for start in range(0, len(inputs), size):
            chunk = Chunk(start, inputs[start : start + size], expected[start : start + size])
            yield Group(self.hash_seed(next(numbers)), [chunk], start + size >= len(inputs))
        if not self.is_held:
            rest = itertools.islice(self._generate(), _HELD, None)
            for chunk in _chunks(rest, len(inputs), min(most, _CHUNK), products=False):
                yield Group(self.hash_seed(next(numbers)), [chunk])

    def domain_groups(self, start: int, most: int | None) -> Iterator[Group]:
        """With `most`, plain groups of that size; otherwise large ones, for a function."""
        domain = self.domain
        assert domain
        target = min(_LARGEST_GROUP, domain.size // 8)
        numbers, chunks, weight, end = itertools.count(), [], 0, start
        for chunk in _chunks(self.challenge.domain(), start, most or _CHUNK, products=not most):
            chunks.append(chunk._replace(is_of_domain=True))
            end += len(chunk.inputs)
            weight += len(chunk.inputs) * (1 if isinstance(chunk.inputs, Product) else _ROW_WEIGHT)
            if most or weight >= target:
                yield Group(self.hash_seed(next(numbers)), chunks)
                chunks, weight = [], 0
        if chunks:
            yield Group(self.hash_seed(next(numbers)), chunks)
        if end - start != domain.size:
            raise ChallengeError(
                f"{self.challenge.code_path}: the domain's size is given as {domain.size:,},"
                f" but it yields {end - start:,} inputs."
            )

    @property
    def is_held(self) -> bool:
        """Whether the opening is the whole sample."""
        generated = len(self.opening[0]) - len(self.selection.given) - len(self.published)
        return self.to_generate <= _HELD or generated < _HELD

    def sample_size(self) -> int:
        held = len(self.opening[0])
        return held if self.is_held else held + self.to_generate - _HELD

    def coverage(self, sampled: int, domain: int = 0) -> Coverage:
        given = min(sampled, len(self.selection.given))
        published = min(sampled - given, len(self.published))
        generated = min(sampled, self.sample_size()) - given - published
        whole = self.domain
        coverage = Coverage(self.selection.seed, given, published, generated, domain)
        if not whole or not domain:
            return coverage
        return coverage._replace(
            exhaustive=domain == whole.size,
            bounded=whole.bounded,
            domain_description=whole.description,
        )

    def origin(self, position: int, domain_start: int | None) -> tuple[str, str]:
        """The kind of case at this position, and how a report names it."""
        if domain_start is not None:
            return "domain", f"case {position - domain_start + 1:,} of the whole domain"
        place = position % len(self.opening[0]) if self.is_held else position
        place -= len(self.selection.given)
        if place < 0:
            return "given", "the given case"
        if place < len(self.published):
            name = self.published[place].name
            return "published", f"published case {place + 1}" + (f" ({name})" if name else "")
        number = place - len(self.published) + 1
        return "generated", f"generated case {number:,} (seed {self.selection.seed})"

    def rare_outcomes(self) -> list[str]:
        """Outcomes with fewer than two different cases, for which any output would do."""
        rule = self.challenge.rule
        wanted = [(at, x) for at, part in enumerate(choices(rule).values()) for x in part.outcomes]
        seen: dict[tuple[int, str], set[str]] = {key: set() for key in wanted}
        for given, line in zip(*self.opening, strict=True):
            if all(len(inputs) >= 2 for inputs in seen.values()):
                break
            for key in enumerate(outcomes_of(rule, self.expected_value(line))):
                seen[key].add(repr(given))
        return [name for (_, name), inputs in seen.items() if len(inputs) < 2]


def _chunks(
    parts: Iterable[Input | Product], start: int, size: int, *, products: bool
) -> Iterator[Chunk]:
    for is_product, run in itertools.groupby(parts, lambda part: isinstance(part, Product)):
        for piece in _pieces(run, size, is_product=is_product, products=products):
            yield Chunk(start, piece)
            start += len(piece)


def _pieces(run: Iterator[Any], size: int, *, is_product: bool, products: bool) -> Iterator[Inputs]:
    if is_product and products:
        return itertools.chain.from_iterable(map(_split, run))
    return _lists(itertools.chain.from_iterable(run) if is_product else run, size)


def _lists(rows: Iterator[Any], size: int) -> Iterator[list[Any]]:
    while piece := list(itertools.islice(rows, size)):
        yield piece


def _split(product: Any) -> Iterator[Product]:
    if len(product) <= _LARGEST_PRODUCT:
        yield from [product] if len(product) else []
        return
    columns = product.columns
    at = next(place for place, column in enumerate(columns) if len(column) > 1)
    half = len(columns[at]) // 2
    for part in (columns[at][:half], columns[at][half:]):
        yield from _split(Product(*columns[:at], part, *columns[at + 1 :]))
