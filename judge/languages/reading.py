"""Reads a language's keys, by the types of the fields of `Language` and its groups."""

import contextlib
import functools
import os
import re
from pathlib import Path
from typing import Any

from judge.languages import code_pages, installing
from judge.languages.keys import Pattern, Patterns, read_key
from judge.languages.language import Family, Language, LibraryRules, ProgramInput
from judge.model import documents
from judge.model.documents import Node
from judge.model.errors import suggestion

FOLDER = Path(__file__).resolve().parent
_GROUPS = {
    name: kind for name, kind in Language.__annotations__.items() if hasattr(kind, "_fields")
}
KEYS: dict[str, object] = {
    key: kind
    for record in (Language, *_GROUPS.values())
    for key, kind in record.__annotations__.items()
    if key not in ("name", "folder", "base_folder", *_GROUPS)
}
_NEVER_EMPTY = ("extensions", "program", "run", "compile", "driver", "processes")
_CHOICES = {
    "ways": (*ProgramInput().ways, "mixed"),
    "calls": ("function", "curried", "grouped", "endless"),
    "driver_input": ("json", "marshal", "tokens"),
    "shaver": ("python", "javascript"),
    "packages": tuple(installing.MANAGERS),
    "integer_forms": ("unary", "bytes"),
    "changes": ("python",),
}


# What names a language, and where it is found, is never that of the one it is based on.
_NOT_INHERITED = {
    *("title", "aliases", "heading", "notes", "extensions", "keeps_extensions"),
    *("program", "packages", "install", "tested_with", "oldest"),
    *Family._fields,
    *LibraryRules._fields,
}


def read_bundled(name: str) -> Language:
    """The tests check these, which spares each start the compiling of their patterns."""
    node = _bundled_file(name)
    return _language(name, node, _values(node.fields(name, KEYS)), str(FOLDER / name))


@functools.cache
def bundled_texts() -> dict[str, str]:
    """Each `language.yaml` by its language. Reading all is quick, but parsing all is not."""
    texts = {}
    for name in sorted(os.listdir(FOLDER)):
        path = f"{FOLDER}/{name}/language.yaml"
        with contextlib.suppress(FileNotFoundError, NotADirectoryError), open(path, "rb") as file:
            texts[name] = file.read().decode()
    return texts


def _bundled_file(name: str) -> Node:
    return documents.parse(bundled_texts()[name])


def read_added(node: Node, root: Path) -> dict[str, Language]:
    """The `languages` of a workspace's `judge.yaml`."""
    entries = node.fields("languages", None).items()
    return {name: read_checked(name, entry, root) for name, entry in entries}


def read_checked(name: str, node: Node, root: Path) -> Language:
    is_based = "based_on" in node.fields(f"the language {name}", KEYS)
    required = ("extensions", "program" if is_based else "run")
    keys = node.fields(f"the language {name}", KEYS, required)
    values = _values(keys)
    for key, part in keys.items():
        _check(key, values[key], part)
    if not re.fullmatch(r"[a-z0-9][a-z0-9_]*", name):
        node.fail(f"the name '{name}' may hold only lower-case letters, digits and underscores.")
    return _language(name, node, values, str(_borrowed_folder(values) or root / "languages" / name))


def _values(keys: dict[str, Node]) -> dict[str, Any]:
    return {key: read_key(node, KEYS[key]) for key, node in keys.items()}


def _language(name: str, node: Node, values: dict[str, Any], folder: str) -> Language:
    base = values.get("based_on")
    values = {**_inherited(base), **values} if base else values
    key = "compile" if "compile" in values else "run"
    if "program" not in values and key in values:
        first, *rest = values[key]
        if "{" in first:
            node.fail("start the command with the interpreter's name, or give it as `program`.")
        values["program"], values[key] = (first,), ("{program}", *rest)
    values["extensions"] = tuple(each.lstrip(".").lower() for each in values["extensions"])
    for group, record in _GROUPS.items():
        values[group] = record(**{key: values.pop(key) for key in record._fields if key in values})
    return Language(name, folder, str(FOLDER / base) if base else "", **{"title": name, **values})


def _inherited(base: str) -> dict[str, Any]:
    """A bundled language's keys, with `{folder}` still standing for that language's folder."""

    def placed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: placed(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return tuple(map(placed, value))
        return value.replace("{folder}", str(FOLDER / base)) if isinstance(value, str) else value

    values = _values(_bundled_file(base).fields(base, KEYS))
    if "program" not in values:
        key = "compile" if "compile" in values else "run"
        values[key] = ("{program}", *values.get(key, ())[1:])
    return {key: placed(value) for key, value in values.items() if key not in _NOT_INHERITED}


def _borrowed_folder(values: dict[str, Any]) -> Path | None:
    """`{inside}` stands for the folder of the bundled driver or builder that a command names."""
    commands = " ".join(
        word for key in ("compile", "run", "driver") for word in values.get(key, ())
    )
    if "{inside}" not in commands:
        return None
    named = [path for path in FOLDER.glob("*/*.*") if path.stem in commands]
    return max(named, key=lambda path: len(path.stem)).parent if named else None


def _check(key: str, value: Any, node: Node) -> None:
    if key in _NEVER_EMPTY and not value:
        node.fail(f"{key} cannot be empty.")
    if key == "extensions" and not all(re.fullmatch(r"\.?[\w+-]+", each) for each in value):
        node.fail("an extension is a single word, such as tcl.")
    if key == "newest_python" and not re.fullmatch(r"3\.\d+", value):
        node.fail('newest_python is a version such as "3.12".')
    choices = {**_CHOICES, "based_on": tuple(bundled_texts())}
    if known := code_pages.names() if key == "code_page" else choices.get(key):
        for word in value if isinstance(value, tuple | dict) else [value]:
            # An empty `shaver` switches off the one that `based_on` gives.
            if word not in known and (word or key != "shaver"):
                node.fail(f"unknown {key} '{word}'. {suggestion(word, known)}")
    if KEYS[key] in (Pattern, Patterns):
        for pattern in value.values() if isinstance(value, dict) else [value]:
            try:
                re.compile(pattern)
            except re.error as error:
                node.fail(f"{key} is not a regular expression: {error}.")
