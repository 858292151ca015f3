"""The types that a case file declares, and the rules by which outputs are judged."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from judge.model.values import SetValue

SCALARS = ("integer", "number", "text", "boolean", "any", "index")
KEY_TYPES = ("integer", "text", "boolean", "any")


class Index(str):
    """An integer that counts from 0. It equals `integer`, and differs only under `io: open`."""

    def __reduce__(self) -> str:
        """It is compared by identity, so pickle must not copy it."""
        return "INDEX"


INDEX = Index("integer")


class ListOf(NamedTuple):
    item: "Type"


class MapOf(NamedTuple):
    key: str
    value: "Type"


class RecordOf(NamedTuple):
    """A map with a fixed set of text keys, each with its own type."""

    fields: dict[str, "Type"]


Type = str | ListOf | MapOf | RecordOf


class Exact(NamedTuple):
    type: Type
    tolerance: float = 0
    unordered: bool = False


class OneOf(NamedTuple):
    outcomes: tuple[str, ...]
    sign: bool = False


class Truthy(NamedTuple):
    type: Type = "boolean"


class Custom(NamedTuple):
    """Judged by the challenge's own `check` hook."""

    type: Type


class Fields(NamedTuple):
    rules: dict[str, Exact | OneOf | Truthy]

    def in_order(self, value: Any) -> list[Any] | None:
        """The fields, from a list of them or a map by their names. None for any other value."""
        if isinstance(value, dict) and value.keys() == self.rules.keys():
            return [value[name] for name in self.rules]
        return value if isinstance(value, list) and len(value) == len(self.rules) else None


Rule = Exact | OneOf | Truthy | Custom | Fields


def describe_type(declared: Type) -> str:
    """The type as a case file spells it."""
    match declared:
        case ListOf(item):
            return f"[{describe_type(item)}]"
        case MapOf(key, value):
            return f"{{{key}: {describe_type(value)}}}"
        case RecordOf(fields):
            return "{" + ", ".join(f"{k}: {describe_type(t)}" for k, t in fields.items()) + "}"
        case _:
            return "index" if declared is INDEX else declared


def leaf_types(declared: Type) -> Iterator[str]:
    if isinstance(declared, str):
        yield declared
        return
    for part in declared.fields.values() if isinstance(declared, RecordOf) else [declared[-1]]:
        yield from leaf_types(part)


def has_index(declared: Type) -> bool:
    return any(leaf is INDEX for leaf in leaf_types(declared))


def answer_type(rule: Rule) -> Type:
    return "any" if isinstance(rule, OneOf | Fields) else rule.type


def parts_by_name(rule: Rule) -> Mapping[str, Rule]:
    """The rule of each field. An answer with no fields is one part, whose name is empty."""
    return rule.rules if isinstance(rule, Fields) else {"": rule}


def by_part(rule: Rule, answer: Any) -> list[tuple[str, Rule, Any]]:
    """The name, the rule and the value of each part of an answer."""
    parts, values = parts_by_name(rule), answer if isinstance(rule, Fields) else [answer]
    return list(zip(parts, parts.values(), values, strict=True))


def part_types(rule: Rule) -> list[Type]:
    return list(map(answer_type, parts_by_name(rule).values()))


def inner_type(declared: Type, key: Any = None) -> Type:
    """The type of a list's items, of a map's values, or of one field of a record."""
    match declared:
        case ListOf(inner) | MapOf(_, inner):
            return inner
    return declared.fields.get(key, "any") if isinstance(declared, RecordOf) else "any"


def map_leaves(
    value: Any,
    declared: Type,
    change: Callable[[Any, Type], Any],
    unpack: Callable[[Any, Type], Any] = lambda value, _: value,
) -> Any:
    """The value with each scalar changed. `unpack` first sees whatever should be a list or map.

    What does not have the declared structure is left for a comparison to refuse.
    """
    if isinstance(declared, str):
        return change(value, declared)
    value = unpack(value, declared)
    if isinstance(declared, ListOf) and isinstance(value, SetValue):
        return SetValue(map_leaves(value.items, declared, change, unpack))
    if isinstance(declared, ListOf) and isinstance(value, list):
        return [map_leaves(item, declared.item, change, unpack) for item in value]
    if isinstance(declared, ListOf) or not isinstance(value, dict):
        return value
    changed = (map_leaves(x, inner_type(declared, key), change, unpack) for key, x in value.items())
    return type(value)(zip(value, changed, strict=True))


def shift_indices(value: Any, declared: Type, step: int) -> Any:
    def shifted(leaf: Any, kind: Type) -> Any:
        return leaf + step if kind is INDEX and isinstance(leaf, int | float) else leaf

    return map_leaves(value, declared, shifted)


def describe_rule(rule: Rule) -> str:
    match rule:
        case OneOf(outcomes, sign):
            way = ", or as negative, zero and positive" if sign else ""
            return f"{', '.join(outcomes)}: as any {len(outcomes)} consistent values{way}"
        case Fields(rules):
            return "; ".join(f"{name} ({describe_rule(part)})" for name, part in rules.items())
        case Truthy():
            return "truthy or falsy, as the solution's language decides"
        case Custom(declared):
            return f"{describe_type(declared)}, judged by the challenge's own checker"
        case _:
            order = ", in any order" if rule.unordered else ""
            slack = f", within {rule.tolerance:g}" if rule.tolerance else ""
            return describe_type(rule.type) + order + slack


def choices(rule: Rule) -> dict[str, OneOf]:
    """The parts of a result for which a solution picks its own values, by field name."""
    return {name: part for name, part in parts_by_name(rule).items() if isinstance(part, OneOf)}


def outcomes_of(rule: Rule, expected: Any) -> tuple[str, ...]:
    """An expected answer's outcome for each of the rule's choices."""
    return tuple(value for _, part, value in by_part(rule, expected) if isinstance(part, OneOf))


class Misfit(ValueError):
    """A value is not of its declared type."""


_CLASSES: dict[str, set[type]] = {
    "integer": {int},
    "number": {int, float},
    "text": {str},
    "boolean": {bool},
}


def conform(value: Any, declared: Type) -> Any:
    """Check JSON-like data against a type, and return it with its map keys restored."""
    if isinstance(declared, str):
        if declared == "any" or type(value) in _CLASSES[declared]:
            return value
    elif isinstance(declared, ListOf):
        if isinstance(value, list | tuple):
            item = declared.item
            if isinstance(item, str) and set(map(type, value)) <= _CLASSES.get(item, set()):
                return list(value)
            return [conform(each, item) for each in value]
    elif isinstance(value, dict):
        if isinstance(declared, MapOf):
            restored = {
                _restore_key(key, declared.key): conform(each, declared.value)
                for key, each in value.items()
            }
            if len(restored) < len(value):
                raise Misfit("a map has the same key twice")
            return restored
        if value.keys() == declared.fields.keys():
            return {key: conform(value[key], part) for key, part in declared.fields.items()}
    raise Misfit(f"expected {describe_type(declared)}, found {value!r:.60}")


def _restore_key(key: Any, declared: str) -> Any:
    if isinstance(key, str) and declared == "integer" and re.fullmatch("-?[0-9]{1,4000}", key):
        return int(key)
    if declared == "boolean" and key in ("true", "false"):
        return key == "true"
    return conform(key, declared)


def conform_answer(value: Any, rule: Rule) -> Any:
    """Check an expected answer against the output rule."""
    if isinstance(rule, OneOf):
        if not isinstance(value, str) or value not in rule.outcomes:
            raise Misfit(f"expected one of {', '.join(rule.outcomes)}, found {value!r:.60}")
        return value
    if isinstance(rule, Fields):
        if not (fields := rule.in_order(value)):
            raise Misfit(f"expected a list of {', '.join(rule.rules)}, found {value!r:.60}")
        return list(map(conform_answer, fields, rule.rules.values()))
    return conform(value, rule.type)
