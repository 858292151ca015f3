"""Assesses one output under a rule. Pairing outcomes with outputs is left to `Tally`."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.checkers import printed
from judge.checkers.compare import (
    by_value,
    difference,
    is_truthy,
    matches,
    refine,
    sign_of,
    text_difference,
)
from judge.checkers.layout import (
    ListLayout,
    PrintedField,
    empty_rows,
    field_layouts,
    layouts,
    may_hold_spaces,
)
from judge.languages.dialect import DEFAULT, Dialect
from judge.model.types import (
    Custom,
    Exact,
    Fields,
    ListOf,
    MapOf,
    Misfit,
    OneOf,
    Rule,
    Truthy,
    Type,
    answer_type,
    choices,
    conform,
    inner_type,
)
from judge.model.values import LooseMap, Opaque, SetValue, as_text, decode, spell

_LONGEST_KEY = 120


class Label(NamedTuple):
    """What a solution gave for an outcome, under each reading."""

    outcome: str
    values: str
    spelling: str
    sign: str | None


class Assessment(NamedTuple):
    right: bool
    """Whether every part with a fixed answer has it."""
    labels: tuple[Label, ...] = ()
    layouts: tuple[ListLayout, ...] = ()


RIGHT, WRONG = Assessment(right=True), Assessment(right=False)


def _key(spelling: str) -> str:
    if len(spelling) <= _LONGEST_KEY:
        return spelling
    import hashlib

    digest = hashlib.sha256(spelling.encode(errors="surrogatepass")).hexdigest()
    return f"{spelling[:40]}...{digest[:24]}...{spelling[-1]}"


def _tidied(value: Any) -> Any:
    """Expected text as it reads once printed."""
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    return printed.tidy(value) if isinstance(value, str) else value


def _plain(value: Any, declared: Type) -> Any:
    """Plain data, with `True`, `1` and `1.0` turned into whichever the type declares."""
    if isinstance(value, Opaque | SetValue):
        raise Misfit("not plain data")
    if isinstance(value, list):
        return [_plain(each, inner_type(declared)) for each in value]
    if isinstance(value, dict):
        keys = declared.key if isinstance(declared, MapOf) else "any"
        has_key_types = not isinstance(value, LooseMap) and keys in ("integer", "boolean")
        if has_key_types and any(isinstance(key, str) for key in value):
            raise Misfit("a key is text")
        return {_plain(key, keys): _plain(x, inner_type(declared, key)) for key, x in value.items()}
    if isinstance(value, str):
        return str(value)
    if value is None or (isinstance(value, bool) and declared == "any"):
        return value
    if declared == "boolean" and value in (0, 1):
        return bool(value)
    return int(value) if value % 1 == 0 else float(value)


@dataclass(eq=False)
class Checker:
    """Says whether one output is right. It keeps no state, so threads may share one."""

    rule: Rule
    _: KW_ONLY
    prints: bool
    dialect: Dialect = DEFAULT
    names_only: bool = False
    """An outcome must be given as its own name."""
    custom: Callable[[Input, Any, Any], bool] | None = None
    keeps_spaces: bool = False
    """White space at the end of printed text counts."""

    is_literal = True
    """Whether an output that is the expected answer's own line is always right."""

    def __post_init__(self) -> None:
        self.choices = {} if self.names_only else choices(self.rule)
        self.only_labels = isinstance(self.rule, OneOf) and not self.names_only
        self.needs_input = isinstance(self.rule, Custom)

    def tidy(self, text: str) -> str:
        return text if self.keeps_spaces else printed.tidy(text)

    def text_of(self, output: bytes) -> str:
        """What was printed. One final line end never counts."""
        text = as_text(output)
        return self.tidy(text.replace("\r\n", "\n").removesuffix("\n"))

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        found = self._assess(expected, output, given)
        if found.right and self.prints and isinstance(self.rule, Exact):
            return found._replace(layouts=layouts(output, expected, self.dialect))
        if found.right and self.prints and isinstance(self.rule, Fields):
            return found._replace(layouts=self._field_layouts(self.rule, expected, output))
        return found

    def _field_layouts(self, rule: Fields, expected: Any, output: bytes) -> tuple[ListLayout, ...]:
        types = self._field_types(rule, expected)
        if not any(map(may_hold_spaces, types)):
            return ()

        def is_right(piece: str, declared: Type, part: Any, wanted: Any) -> bool:
            values = list(printed.readings(piece, declared, self.dialect)) or [piece]
            return any(self._part(part, wanted, value).right for value in values)

        text = self.text_of(output)
        for pieces in printed.partings(text, types, self.dialect):
            if all(map(is_right, pieces, types, rule.rules.values(), expected)):
                fields = list(map(PrintedField, rule.rules, types, pieces, expected))
                return field_layouts(fields, self.dialect, is_one_line="\n" not in text)
        return ()

    def _field_types(self, rule: Fields, expected: Any) -> list[Type]:
        return [
            refine(part.type, wanted) if isinstance(part, Exact) else self._type(part)
            for part, wanted in zip(rule.rules.values(), expected, strict=True)
        ]

    def read(self, output: bytes) -> Iterator[Any]:
        """Each value that an output may stand for, likeliest first. Fields come as a list."""
        if isinstance(self.rule, Fields):
            return self._parts(self.rule, [None] * len(self.rule.rules), output)
        return self._values(output, answer_type(self.rule), None)

    def assess_value(self, expected: Any, got: Any, given: Input) -> Assessment:
        """For an output that has been read already. Fields come as a list."""
        if isinstance(self.rule, Custom):
            return Assessment(self._satisfies(given, expected, got, self.rule))
        if isinstance(self.rule, Fields):
            return self._fields(self.rule, expected, got)
        return self._part(self.rule, expected, got)

    def _assess(self, expected: Any, output: bytes, given: Input) -> Assessment:
        rule = self.rule
        if isinstance(rule, Custom):
            values = self._values(output, rule.type, expected)
            return Assessment(any(self._satisfies(given, expected, got, rule) for got in values))
        if not isinstance(rule, Fields):
            if isinstance(rule, Exact) and self.prints and self._is_printed_as(expected, output):
                return RIGHT
            values = self._values(output, self._type(rule), expected)
            attempts = (self._part(rule, expected, got, output) for got in values)
        else:
            attempts = (
                self._fields(rule, expected, got) for got in self._parts(rule, expected, output)
            )
        return next((each for each in attempts if each.right), WRONG)

    def _is_printed_as(self, expected: Any, output: bytes) -> bool:
        """Lines of text lose their trailing white space when printed, so the expected ones do."""
        lines = expected if isinstance(expected, list) else [expected]
        if not all(isinstance(line, str) for line in lines):
            return False
        text = "\n".join(lines)
        return self.tidy(text) in (self.text_of(output), as_text(output))

    def _type(self, rule: Exact | OneOf | Truthy) -> Type:
        if isinstance(rule, Exact):
            return rule.type
        if isinstance(rule, Truthy):
            return printed.TRUTH if self.prints else "any"
        return "text" if self.names_only else "any"

    def _values(self, output: bytes, declared: Type, expected: Any) -> Iterator[Any]:
        if not self.prints:
            yield decode(output)
            return
        text = self.text_of(output)
        if isinstance(self.rule, Exact | Custom):
            declared = refine(declared, expected)
            yield from printed.readings(text, declared, self.dialect)
            if isinstance(self.rule, Exact) and isinstance(expected, list) and [] in expected:
                yield from self._with_empty_rows(output, text, declared)
        else:
            yield next(printed.readings(text, declared, self.dialect), text)

    def _with_empty_rows(self, output: bytes, text: str, declared: Type) -> Iterator[Any]:
        """Reads empty lines at the end as rows. `layouts` checks that this holds for every case."""
        row = declared.item if isinstance(declared, ListOf) else None
        is_grid = isinstance(row, ListOf) and not isinstance(row.item, ListOf)
        if is_grid and (count := empty_rows(output, text, self.dialect)):
            for rows in printed.readings(text, declared, self.dialect):
                if isinstance(rows, list):
                    yield rows + [[] for _ in range(count)]

    def _parts(self, rule: Fields, expected: Any, output: bytes) -> Iterator[Any]:
        if self.prints:
            text, types = self.text_of(output), self._field_types(rule, expected)
            yield from printed.field_readings(text, types, list(rule.rules), self.dialect)
        elif fields := rule.in_order(decode(output)):
            yield fields

    def _fields(self, rule: Fields, expected: Any, got: list[Any]) -> Assessment:
        parts = list(map(self._part, rule.rules.values(), expected, got))
        labels = tuple(label for part in parts for label in part.labels)
        return Assessment(all(part.right for part in parts), labels)

    def _part(
        self, rule: Exact | OneOf | Truthy, expected: Any, got: Any, whole: bytes | None = None
    ) -> Assessment:
        if isinstance(rule, Exact):
            if matches(expected, got, rule):
                return RIGHT
            is_tidied = self.prints and not self.keeps_spaces and not printed.has_quotes(got)
            return Assessment(is_tidied and matches(_tidied(expected), got, rule))
        if isinstance(rule, Truthy):
            return Assessment(self._truth(got) == expected)
        if self.names_only:
            return Assessment(isinstance(got, str) and got == expected)
        if self.prints and whole is not None:
            text = printed.normalise(whole)
            is_text = isinstance(got, str | Opaque)
            spelling = spell(text) if is_text else text
            value = spelling if is_text else by_value(got)
        else:
            spelling, value = spell(got, capitalises=self.dialect.capitalises), by_value(got)
        label = Label(expected, _key(value), _key(spelling), sign_of(got))
        return Assessment(right=True, labels=(label,))

    def _truth(self, got: Any) -> bool:
        return not (self.prints and got == "") and is_truthy(got, self.dialect.falsy)

    def _satisfies(self, given: Input, expected: Any, got: Any, rule: Custom) -> bool:
        """The challenge's checker only ever sees plain data of the declared type."""
        try:
            value = conform(_plain(got, rule.type), rule.type)
        except (Misfit, OverflowError):
            return False
        return bool(self.custom and self.custom(given, expected, value))

    def same(self, first: bytes, second: bytes) -> bool:
        """Whether two outputs for one input are one result."""
        if self.prints:
            return printed.normalise(first) == printed.normalise(second)
        return first == second or by_value(decode(first)) == by_value(decode(second))

    def show(self, output: bytes) -> str:
        if self.prints:
            return self.text_of(output)
        return spell(decode(output), capitalises=self.dialect.capitalises)

    def structure(self, expected: Any, output: bytes) -> Any:
        """The output as a list or a map, if it is one and one is expected."""
        if isinstance(self.rule, Exact) and isinstance(expected, list | dict):
            got = next(self._values(output, self.rule.type, expected), None)
            return got if isinstance(got, list | dict) else None
        return None

    def difference(self, expected: Any, output: bytes) -> str:
        """Where a list or map first differs from the expected one. Empty for a simple answer."""
        rule = self.rule
        got = self.structure(expected, output)
        if isinstance(rule, Exact) and got is not None and not rule.unordered:
            return difference(expected, got, rule.tolerance)
        if isinstance(rule, Exact) and isinstance(expected, str):
            got = next(self._values(output, rule.type, expected))
            if isinstance(got, str) and max(len(got), len(expected)) > _LONGEST_KEY:
                return text_difference(_tidied(expected) if self.prints else expected, got)
        if isinstance(rule, Fields):
            got = next(self._parts(rule, expected, output), None)
            if got is None:
                return f"the result must have {len(rule.rules)} parts: {', '.join(rule.rules)}"
            for (name, part), ours, theirs in zip(rule.rules.items(), expected, got, strict=True):
                if not self._part(part, ours, theirs).right:
                    return difference(ours, theirs, path=name)
        return ""
