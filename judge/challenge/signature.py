"""Reads the declarations of a case file: all that is not a case or plain text."""

import math
import re
from datetime import datetime

from judge.model.documents import Node
from judge.model.errors import suggestion
from judge.model.records import MEGABYTE, PIN_NAMES, Limits, Pins
from judge.model.typed import read
from judge.model.types import (
    INDEX,
    KEY_TYPES,
    SCALARS,
    Custom,
    Exact,
    Fields,
    ListOf,
    MapOf,
    OneOf,
    RecordOf,
    Rule,
    Truthy,
    Type,
)

QUINE = "quine"
RULE_KEYS = ("one-of", "sign", "fields", "type", "tolerance", "unordered", "checker")
# Each limit's unit and range.
LIMIT_RANGES: dict[str, tuple[str, float, float]] = {
    "time": ("seconds", 0.01, 3600),
    "memory": ("MB", 64, 1 << 20),
    "output": ("MB", 0.001, 32),
    "processes": ("processes", 1, 4096),
}


def read_type(node: Node) -> Type:
    if isinstance(node.value, str):
        if node.value not in SCALARS:
            node.fail(f"unknown type {node.found()}. {suggestion(node.value, SCALARS)}")
        return INDEX if node.value == "index" else node.value
    if isinstance(node.value, list):
        if len(node.value) != 1:
            node.fail("a list type names one type for all its items, as in [integer].")
        return ListOf(read_type(node.value[0]))
    parts = {name: read_type(part) for name, part in node.fields("a type", None).items()}
    if not parts:
        node.fail("a map type names its key and value types, as in {text: integer}.")
    if len(parts) == 1 and (key := next(iter(parts))) in KEY_TYPES:
        return MapOf(key, parts[key])
    return RecordOf(parts)


def read_arguments(node: Node) -> dict[str, Type]:
    declared = node.fields("input, a map such as {a: integer, b: text},", None)
    return {name: read_type(part) for name, part in declared.items()}


def read_rule(node: Node) -> Rule:
    if node.value == "truthy":
        return Truthy()
    if node.value == QUINE:
        node.fail("only the whole output can be a quine. Write `output: quine`.")
    if isinstance(node.value, str) and node.value not in SCALARS:
        known = (*SCALARS, "truthy", QUINE)
        node.fail(f"unknown output {node.found()}. {suggestion(node.value, known)}")
    if not isinstance(node.value, tuple):
        return Exact(read_type(node))
    names = [key.value for key, _ in node.pairs()]
    if len(names) == 1 and names[0] in KEY_TYPES:
        return Exact(read_type(node))
    keys = node.fields("an output rule", RULE_KEYS)
    if "one-of" in keys:
        return _read_one_of(node.fields("a one-of rule", ("one-of", "sign")))
    if "fields" in keys:
        return _read_fields(node.fields("a fields rule", ("fields",))["fields"])
    keys = node.fields("an output rule", ("type", "tolerance", "unordered", "checker"), ("type",))
    declared = read_type(keys["type"])
    if "checker" in keys and read(keys["checker"], "boolean"):
        node.fields("a rule with a checker", ("type", "checker"))
        return Custom(declared)
    tolerance = read(keys["tolerance"], "number") if "tolerance" in keys else 0
    if not 0 <= tolerance < math.inf:
        keys["tolerance"].fail("the tolerance must be a finite number, zero or more.")
    unordered = "unordered" in keys and read(keys["unordered"], "boolean")
    if unordered and not isinstance(declared, ListOf):
        keys["unordered"].fail("only a list can be unordered. Declare a type such as [integer].")
    return Exact(declared, tolerance, unordered)


def _read_one_of(keys: dict[str, Node]) -> OneOf:
    outcomes = read(keys["one-of"], ListOf("text"))
    if len(outcomes) < 2 or len(set(outcomes)) < len(outcomes):
        keys["one-of"].fail("one-of needs two or more outcomes, all different.")
    sign = "sign" in keys and read(keys["sign"], "boolean")
    if sign and len(outcomes) > 3:
        keys["sign"].fail("there are only three signs, so sign allows at most three outcomes.")
    return OneOf(tuple(outcomes), sign)


def _read_fields(node: Node) -> Fields:
    rules: dict[str, Exact | OneOf | Truthy] = {}
    for name, part in node.fields("fields", None).items():
        rule = read_rule(part)
        if isinstance(rule, Fields | Custom):
            part.fail("a field cannot have fields or a checker of its own.")
        rules[name] = rule
    if not rules:
        node.fail("fields needs at least one field.")
    return Fields(rules)


def read_limits(node: Node) -> Limits:
    values = {}
    for name, part in node.fields("limits", LIMIT_RANGES).items():
        unit, least, most = LIMIT_RANGES[name]
        value = read(part, "integer" if name == "processes" else "number")
        if not least <= value <= most:
            part.fail(f"the {name} limit must be from {least} to {most} {unit}.")
        values[name] = int(value * MEGABYTE) if unit == "MB" else value
    return Limits(**values)


def read_choice(node: Node, known: tuple[str, ...]) -> str:
    if node.text() not in known:
        node.fail(f"this cannot be {node.found()}. {suggestion(node.text(), known)}")
    return node.text()


def read_requires(node: Node) -> tuple[Pins, bool]:
    """The parts of a convention that are insisted on, and whether the answer must be JSON."""
    keys = node.fields("requires", (*PIN_NAMES, "json"))
    pins = Pins(*(keys[name].text() if name in keys else None for name in PIN_NAMES))
    return pins, "json" in keys and read(keys["json"], "boolean")


def read_time(node: Node) -> datetime:
    example = "as in 2027-01-31T18:00:00Z for UTC, or 2027-01-31T18:00:00+01:00"
    try:
        time = datetime.fromisoformat(node.text("a time"))
    except ValueError:
        node.fail(f"{node.found()} is not a time. Write it {example}.")
    if time.tzinfo is None:
        node.fail(f"this needs a time of day and a time zone, to be one moment for all: {example}.")
    return time


def read_languages(node: Node) -> tuple[str, ...]:
    names = [item.text().lower() for item in node.items("a list of languages, as in [python, c]")]
    if not names:
        node.fail("no language is listed. List some, or remove the key to take them all.")
    return tuple(dict.fromkeys(names))


def read_character(node: Node) -> str:
    character = node.text("one character")
    if len(character) != 1 or character.isspace() or not character.isprintable():
        node.fail("this must be one visible character, in quotes, as in '*'.")
    return character


def read_forbid(node: Node) -> str:
    if isinstance(node.value, list):
        node.fail("YAML reads this as a list. Put the pattern in single quotes, as in '[0-9]'.")
    pattern = node.text("a regular expression")
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        node.fail(f"this is not a regular expression: {error}.")
    if not pattern:
        node.fail("an empty pattern would forbid every source. Write one, or remove the key.")
    return pattern
