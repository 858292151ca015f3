"""Reads `table.yaml`, and a workspace's additions to it, into `Language` records."""

import functools
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from judge.languages.code_pages import CODE_PAGES
from judge.model import documents
from judge.model.documents import Node
from judge.model.errors import ConventionError, JudgeError, suggestion
from judge.model.records import FUNCTION_WAYS, PROGRAM_WAYS
from judge.model.typed import read
from judge.model.types import ListOf, MapOf, Type


class Language(NamedTuple):
    """One entry of the table. docs/languages.md explains each key."""

    name: str
    title: str
    extensions: list[str]
    program: list[str]
    run: list[str]
    aliases: Iterable[str] = ()
    compile: list[str] | None = None
    run_with: dict[str, list[str]] | None = None
    driver: list[str] | None = None
    driver_input: str = "json"
    reads_input: str = ""
    function_like: str = ""
    flags: tuple[str, ...] = ()
    ordered_flags: tuple[str, ...] = ()
    flag_with_value: str = ""
    flag_hints: dict[str, str] | None = None
    program_flags: tuple[str, ...] = ()
    bigints: bool = False
    ways: tuple[str, ...] = PROGRAM_WAYS
    literals_as_arguments: bool = False
    minus: str = "-"
    exponents: bool = True
    python_package: str = ""
    warm: list[str] | None = None
    seed_variable: str = ""
    processes: int = 4
    environment: dict[str, str] | None = None
    mounts: Iterable[str] = ()
    reserves_memory: bool = False
    startup: float = 0
    code_page: str = ""
    falsy: tuple[str, ...] = ("false", "0", '""', "null")
    crash: str = ""
    syntax_error: str = ""
    out_of_memory: str = ""
    version: Iterable[str] = ("--version",)
    smoke: str = ""
    install: str = ""

    def titled(self, flags: Iterable[str]) -> str:
        return " ".join([self.title, *flags])

    def allowed_ways(self, flags: Iterable[str]) -> tuple[str, ...]:
        has_functions = self.driver and not set(flags) & set(self.program_flags)
        return (*FUNCTION_WAYS, *self.ways) if has_functions else tuple(self.ways)

    def read_flags(self, words: Iterable[str]) -> tuple[str, ...]:
        """The flags in the table's order, so that neither order nor repeats can carry data."""
        chosen = [flag for word in " ".join(words).split() for flag in self._flags_in(word)]
        ordered = [flag for flag in self.flags if flag in self.ordered_flags]
        if (given := [x for x in chosen if x in ordered]) != [x for x in ordered if x in given]:
            raise ConventionError(
                f"The order of '{' '.join(given)}' changes what {self.title} does, and so could"
                f" carry uncounted code. Give these once each, in this order: {' '.join(ordered)}."
            )
        if len({*chosen} & set(self.run_with or ())) > 1:
            raise ConventionError(
                f"{self.title} takes only one of: {' '.join(self.run_with or ())}."
            )
        return tuple(flag for flag in self.flags if flag in chosen)

    def _flags_in(self, word: str) -> list[str]:
        """A flag, or a cluster such as `-0777pl`."""
        if word in self.flags:
            return [word]
        found = list(map(self._flag_for, re.findall("0[0-7]*|.", word.removeprefix("-"))))
        has_value = self.flag_with_value and re.search(self.flag_with_value, word)
        if not found or not all(found) or has_value:
            allowed = f"allows only: {' '.join(self.flags)}" if self.flags else "allows none"
            raise ConventionError(
                f"'{word}' is not an allowed flag, since a flag can carry uncounted code."
                f" {self.title} {allowed}."
            )
        return found

    def _flag_for(self, letter: str) -> str:
        return next((flag for flag in (letter, "-" + letter) if flag in self.flags), "")


_WORDS = ListOf("text")
_PATTERNS = (
    "reads_input",
    "function_like",
    "crash",
    "syntax_error",
    "out_of_memory",
    "flag_with_value",
)
_TYPES: dict[str, Type] = {
    **dict.fromkeys(("title", "driver_input", "minus", "python_package", *_PATTERNS), "text"),
    **dict.fromkeys(("seed_variable", "code_page", "smoke", "install"), "text"),
    **dict.fromkeys(("extensions", "program", "run", "aliases", "compile", "driver"), _WORDS),
    **dict.fromkeys(("flags", "program_flags", "ways", "warm", "mounts"), _WORDS),
    **dict.fromkeys(("falsy", "version", "ordered_flags"), _WORDS),
    **dict.fromkeys(
        ("literals_as_arguments", "reserves_memory", "bigints", "exponents"), "boolean"
    ),
    "run_with": MapOf("text", _WORDS),
    **dict.fromkeys(("environment", "flag_hints"), MapOf("text", "text")),
    "processes": "integer",
    "startup": "number",
}
_CHOICES = {"ways": PROGRAM_WAYS, "code_page": CODE_PAGES, "driver_input": ("json", "marshal")}


def read_languages(node: Node, strict: bool = True) -> dict[str, Language]:
    entries = node.fields("languages", None).items()
    return {name: _read_language(name, entry, strict) for name, entry in entries}


def _read_language(name: str, node: Node, strict: bool) -> Language:
    keys = node.fields(f"the language {name}", _TYPES, ("extensions", "run"))
    values: dict[str, Any] = {}
    for key, part in keys.items():
        is_words = _TYPES[key] == _WORDS and isinstance(part.value, str)
        values[key] = part.value.split() if is_words else read(part, _TYPES[key])
        if strict:
            _check(key, values[key], part)
    if strict and not re.fullmatch(r"[a-z0-9][a-z0-9_]*", name):
        node.fail(f"the name '{name}' may hold only lower-case letters, digits and underscores.")
    if "program" not in values:
        command = values.get("compile") or values["run"]
        if "{" in command[0]:
            node.fail("start the command with the interpreter's name, or give it as `program`.")
        values["program"], command[0] = [command[0]], "{program}"
    values["extensions"] = [extension.lstrip(".").lower() for extension in values["extensions"]]
    return Language(name, **{"title": name, **values})


def _check(key: str, value: Any, node: Node) -> None:
    if key in ("extensions", "program", "run", "compile", "driver", "processes") and not value:
        node.fail(f"{key} cannot be empty.")
    if key == "extensions" and not all(re.fullmatch(r"\.?[\w+-]+", each) for each in value):
        node.fail("an extension is a single word, such as tcl.")
    if key in _CHOICES:
        for word in value if isinstance(value, list) else [value]:
            if word not in _CHOICES[key]:
                node.fail(f"unknown {key} '{word}'. {suggestion(word, _CHOICES[key])}")
    for pattern in value.values() if key == "flag_hints" else [value] * (key in _PATTERNS):
        try:
            re.compile(pattern)
        except re.error as error:
            node.fail(f"{key} is not a regular expression: {error}.")


@functools.cache
def _bundled() -> dict[str, Language]:
    return read_languages(documents.load(Path(__file__).with_name("table.yaml")), strict=False)


class Languages:
    """The bundled languages and a workspace's own, which win by name."""

    def __init__(self, added: dict[str, Language] | None = None) -> None:
        self.by_name = _bundled() | (added or {})

    def named(self, name: str) -> Language:
        wanted = name.lower()
        if wanted in self.by_name:
            return self.by_name[wanted]
        for language in self.by_name.values():
            if wanted in (*language.aliases, *language.extensions):
                return language
        raise JudgeError(f"There is no language '{name}'. {suggestion(wanted, self.by_name)}")

    def for_extension(self, filename: str) -> Language | None:
        extension = Path(filename).suffix[1:].lower()
        return next((each for each in self.by_name.values() if extension in each.extensions), None)

    def for_file(self, filename: str) -> Language:
        if language := self.for_extension(filename):
            return language
        raise JudgeError(
            f"The extension of {filename} names no language. Name one with -l, as in `-l python`;"
            " `judge languages` lists them."
        )
