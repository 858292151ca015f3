"""A loaded challenge: its case file, and its code behind guards that blame the challenge."""

import contextlib
import itertools
import sys
import types
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import Any

from judge.authoring import Domain, Format, Hooks, IllegalInput, Input, Product
from judge.challenge import casefile
from judge.model.errors import ChallengeError, ConventionError, suggestion
from judge.model.types import Custom, Exact, Misfit, Type, answer_type, conform
from judge.model.values import spell

# Without a checker, each output is looked for among the listed answers.
MOST_LISTED = 50_000
_AS_ONE_LIST = {"list": Format("all the arguments as one list", lambda *given: (list(given),))}


class Kind(Enum):
    """The kind of challenge, which decides the grader."""

    CASES = auto()
    RANDOM = auto()
    QUINE = auto()
    GAMES = auto()


def _misuse(hooks: Hooks) -> str | None:
    """Nothing checks the annotations of a challenge's code when it runs."""
    for name in ("generate", "validate", "explain", "shrink", "check", "check_source", "answers"):
        if (hook := getattr(hooks, name)) is not None and not callable(hook):
            return f"`{name}` must be a function. Pass the function itself, without calling it"
    if not isinstance(hooks.cases, int) or hooks.cases < 0:
        return "`cases` must be a whole number, zero or more"
    if not isinstance(hooks.domain, Domain | None):
        return "`domain` must be a `Domain(description, size, inputs)`"
    for name in ("formats", "variants"):
        given = getattr(hooks, name)
        if not isinstance(given, Mapping) or not all(isinstance(x, Format) for x in given.values()):
            return f"`{name}` must map each name to a `Format(description, convert)`"
    if hooks.default_format in hooks.formats:
        return f"`formats` repeats '{hooks.default_format}', the name of the declared format"
    return None


def _formats(hooks: Hooks, argument_count: int) -> dict[str, Format]:
    own = {hooks.default_format: Format("as declared", lambda *given: given), **hooks.formats}
    varied = {
        f"{name}-{suffix}": _composed(variant, each)
        for suffix, variant in hooks.variants.items()
        for name, each in own.items()
    }
    return own | varied | (_AS_ONE_LIST if argument_count > 1 and "list" not in own else {})


def _composed(first: Format, then: Format) -> Format:
    description = f"{then.description}, {first.description}"
    return Format(description, lambda *given: then.convert(*first.convert(*given)))


class Challenge:
    """A case file with its hooks and the place of its reference. Loading one runs its code."""

    def __init__(self, path: Path, draft: casefile.CaseFile | None = None) -> None:
        """With a `draft`, `path` is only its name: no file, code or reference is looked for."""
        self.name = path.stem
        self.path = path
        self.root = path.parent.parent
        self.code_path = path.with_suffix(".py")
        self.file = draft or casefile.load(path)
        self.hooks = Hooks() if draft else self._load_hooks()
        self._listed: tuple[str, list[Any]] = "", []
        self._settle_randomness()
        self.rule, self.limits = self.file.rule, self.file.limits
        self.default_format, self.is_uniform = self.hooks.default_format, self.file.is_uniform
        reference = self.root / "solutions" / self.name / "reference.py"
        self.reference = reference if not draft and reference.is_file() else None
        self.formats = _formats(self.hooks, len(self.file.arguments))
        self._check_parts()

    @property
    def kind(self) -> Kind:
        if self.hooks.referee:
            return Kind.GAMES
        return (
            Kind.QUINE if self.file.is_quine else Kind.RANDOM if self.file.is_random else Kind.CASES
        )

    @property
    def has_seeded_cases(self) -> bool:
        """Whether another seed gives other cases, or other games."""
        return bool(self.hooks.generate or self.hooks.referee)

    @property
    def can_shrink(self) -> bool:
        """Without a validator or a shrinker, nothing says which smaller inputs are legal."""
        return bool(self.hooks.shrink or self.hooks.validate)

    @property
    def argument_types(self) -> list[Type]:
        return list(self.file.arguments.values())

    def _load_hooks(self) -> Hooks:
        if not self.code_path.is_file():
            return Hooks()
        module = types.ModuleType(f"judge_cases_{self.name}")
        module.__file__ = str(self.code_path)
        # Dataclasses look their module up while it runs.
        sys.modules[module.__name__] = module
        with self.guard("loading it"):
            exec(compile(self.code_path.read_bytes(), self.code_path, "exec"), vars(module))
        hooks = getattr(module, "hooks", None)
        if not isinstance(hooks, Hooks):
            raise ChallengeError(
                f"{self.code_path}: it must set `hooks = Hooks(...)`, from judge.authoring."
                " `judge new NAME` writes an example."
            )
        if problem := _misuse(hooks):
            raise ChallengeError(f"{self.code_path}: in `Hooks(...)`, {problem}.")
        return hooks

    def _settle_randomness(self) -> None:
        """Where the possible answers are listed, the list is the checker unless there is one."""
        rule, code = self.file.rule, self.code_path.name
        is_plain = isinstance(rule, Exact) and rule == Exact(rule.type)
        if self.hooks.answers and not self.file.is_random:
            raise ChallengeError(f"{self.path}: `answers` in {code} needs `random: true` here.")
        if self.file.is_uniform and not self.hooks.answers:
            raise ChallengeError(
                f"{self.path}: `uniform: true` needs to know the possible answers. List them with"
                f" `Hooks(answers=...)` in {code}."
            )
        if self.hooks.answers and not (is_plain or isinstance(rule, Custom)):
            raise ChallengeError(
                f"{self.path}: with `answers` in {code}, `output` must be a plain type or have"
                " `checker: true`."
            )
        if self.hooks.answers:
            self.file = self.file._replace(rule=Custom(answer_type(rule)))
        elif self.file.is_random and (is_plain or not isinstance(rule, Exact | Custom)):
            raise ChallengeError(
                f"{self.path}: `random: true` needs a way to tell the right answers. List them with"
                f" `Hooks(answers=...)` in {code}, or give `output` a checker."
            )

    def _check_parts(self) -> None:
        hooks = self.hooks
        if hooks.referee is not None:
            from judge.challenge.referee import check_referee

            check_referee(self.file, hooks, self.path)
            return
        if self.file.is_quine and (hooks.generate or hooks.domain or self.reference):
            raise ChallengeError(
                f"{self.path}: a quine's answer is its own source. Remove the generator, the domain"
                " and the reference."
            )
        if not self.file.cases and not (hooks.generate and hooks.cases > 0):
            raise ChallengeError(
                f"{self.path}:1: there are no cases to judge. List some under `cases`,"
                f" or give {self.code_path.name} a generator."
            )
        if (hooks.generate or hooks.domain) and not self.reference:
            raise ChallengeError(
                f"{self.code_path}: generated cases need a reference to answer them."
                f" Write solutions/{self.name}/reference.py."
            )
        if isinstance(self.rule, Custom) and not (hooks.check or hooks.answers):
            raise ChallengeError(
                f"{self.path}: `checker: true` needs `Hooks(check=...)` in {self.code_path.name}."
            )

    @contextlib.contextmanager
    def guard(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            import traceback

            ours = str(self.code_path)
            lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f[0] == ours]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            raise ChallengeError(
                f"{ours}:{line}: {doing} raised {type(error).__name__}: {error}."
                " The challenge is at fault, not the solution."
            ) from None

    def accept(self, given: Any) -> Input:
        """JSON-like arguments as an input of the declared types, or `IllegalInput`."""
        declared = self.file.arguments
        if not isinstance(given, list | tuple) or len(given) != len(declared):
            raise IllegalInput(f"expected a list of the arguments [{', '.join(declared)}]")
        arguments = []
        for value, (name, kind) in zip(given, declared.items(), strict=True):
            try:
                arguments.append(conform(value, kind))
            except Misfit as error:
                raise IllegalInput(f"{name}: {error}") from None
        refusal = None
        with self.guard("validate"):
            try:
                if self.hooks.validate:
                    self.hooks.validate(*arguments)
            except IllegalInput as error:
                refusal = error
        if refusal:
            raise refusal
        return tuple(arguments)

    def is_legal(self, given: Input) -> bool:
        try:
            self.accept(given)
        except IllegalInput:
            return False
        return True

    def require_legal(self, given: Input, where: str) -> None:
        try:
            self.accept(given)
        except IllegalInput as error:
            raise ChallengeError(
                f"{where}: the input {spell(given):.200} is illegal: {error}."
                " The challenge is at fault, not the solution."
            ) from None

    def generate(self, seed: int) -> Iterator[Input]:
        if self.hooks.generate:
            with self.guard("generate"):
                for given in self.hooks.generate(Random(seed)):
                    yield self.as_input(given)

    def domain(self) -> Iterator[Input | Product]:
        if self.hooks.domain:
            with self.guard("the domain"):
                for part in self.hooks.domain.inputs():
                    yield part if isinstance(part, Product) else self.as_input(part)

    def as_input(self, given: Any) -> Input:
        if not isinstance(given, tuple | list) or len(given) != len(self.file.arguments):
            names = ", ".join(self.file.arguments)
            raise TypeError(f"it must yield tuples of ({names}), not {given!r:.80}")
        return tuple(map(conform, given, self.file.arguments.values()))

    def require_format(self, name: str) -> None:
        if name not in self.formats:
            raise ConventionError(
                f"{self.name} has no input format '{name}'. {suggestion(name, self.formats)}"
            )

    def convert(self, name: str | None, inputs: Sequence[Input] | Product) -> Any:
        """The inputs in one of the formats. In the default format, they are not copied."""
        if name is None or name == self.default_format:
            return inputs
        with self.guard(f"the format '{name}'"):
            chosen = self.formats[name]
            if isinstance(inputs, Product) and chosen.convert_each:
                return Product(*(map(chosen.convert_each, column) for column in inputs.columns))
            return list(map(tuple, itertools.starmap(chosen.convert, inputs)))

    def convert_one(self, name: str, given: Input) -> Input:
        """Converts one turn of a game. It is quicker than `convert` for a single input."""
        try:
            return tuple(self.formats[name].convert(*given))
        except (Exception, SystemExit):
            with self.guard(f"the format '{name}'"):
                raise

    def explain(self, given: Input) -> str:
        with self.guard("explain"):
            return self.hooks.explain(*given).rstrip() if self.hooks.explain else ""

    def simpler(self, given: Input) -> Iterable[Input]:
        if self.hooks.shrink:
            with self.guard("shrink"):
                yield from map(self.as_input, self.hooks.shrink(*given))

    def check(self, given: Input, expected: Any, got: Any) -> bool:
        if self.hooks.answers and not self.hooks.check:
            return got in self._all_answers(given)
        with self.guard("check"):
            return bool(self.hooks.check and self.hooks.check(given, expected, got))

    def _all_answers(self, given: Input) -> list[Any]:
        """The latest list is kept, since one input is run many times over."""
        known, listed = self._listed
        if known == repr(given):
            return listed
        if (answers := self.answers(given, MOST_LISTED)) is None:
            raise ChallengeError(
                f"{self.code_path}: the input {spell(given):.200} has over {MOST_LISTED:,} answers."
                " Use smaller inputs, or add a `check` hook."
            )
        self._listed = repr(given), answers
        return answers

    def answers(self, given: Input, most: int) -> list[Any] | None:
        """The different answers that are possible, or None if there are more than `most`."""
        assert self.hooks.answers
        found: dict[str, Any] = {}
        with self.guard("answers"):
            # Repeats count toward the limit, so that a hook with an endless list cannot hang the
            # judge.
            for count, listed in enumerate(self.hooks.answers(*given)):
                answer = conform(listed, answer_type(self.rule))
                found.setdefault(repr(answer), answer)
                if len(found) > most or count >= MOST_LISTED:
                    return None
        return list(found.values())

    def check_source(self, source: str, language: str) -> str | None:
        """The rule that a source breaks, in the challenge's own words."""
        with self.guard("check_source"):
            reason = self.hooks.check_source(source, language) if self.hooks.check_source else None
            if not isinstance(reason, str | None):
                raise TypeError(f"it must return the broken rule as text, or None, not {reason!r}")
        return reason
