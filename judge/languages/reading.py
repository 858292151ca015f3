"""Reads a language's keys, by the types of the fields of `Language` and its groups."""

import re
from pathlib import Path
from typing import Any

from judge.languages import code_pages, installing
from judge.languages.keys import Pattern, Patterns, read_key
from judge.languages.language import Language, ProgramInput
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
    if key not in ("name", "folder", *_GROUPS)
}
_NEVER_EMPTY = ("extensions", "program", "run", "compile", "driver", "processes")
_CHOICES = {
    "ways": ProgramInput().ways,
    "calls": ("function", "curried", "grouped", "endless"),
    "driver_input": ("json", "marshal", "tokens"),
    "shaver": ("python", "javascript"),
    "packages": tuple(installing.MANAGERS),
    "integer_forms": ("unary", "bytes"),
    "changes": ("python",),
}


def read_bundled(name: str, node: Node) -> Language:
    """The tests check these, which spares each start the compiling of their patterns."""
    return _language(name, node, _values(node.fields(name, KEYS)), str(FOLDER / name))


def read_added(node: Node, root: Path) -> dict[str, Language]:
    """The `languages` of a workspace's `judge.yaml`."""
    entries = node.fields("languages", None).items()
    return {name: read_checked(name, entry, root) for name, entry in entries}


def read_checked(name: str, node: Node, root: Path) -> Language:
    keys = node.fields(f"the language {name}", KEYS, ("extensions", "run"))
    values = _values(keys)
    for key, part in keys.items():
        _check(key, values[key], part)
    if not re.fullmatch(r"[a-z0-9][a-z0-9_]*", name):
        node.fail(f"the name '{name}' may hold only lower-case letters, digits and underscores.")
    return _language(name, node, values, str(_borrowed_folder(values) or root / "languages" / name))


def _values(keys: dict[str, Node]) -> dict[str, Any]:
    return {key: read_key(node, KEYS[key]) for key, node in keys.items()}


def _language(name: str, node: Node, values: dict[str, Any], folder: str) -> Language:
    key = "compile" if "compile" in values else "run"
    if "program" not in values and key in values:
        first, *rest = values[key]
        if "{" in first:
            node.fail("start the command with the interpreter's name, or give it as `program`.")
        values["program"], values[key] = (first,), ("{program}", *rest)
    values["extensions"] = tuple(each.lstrip(".").lower() for each in values["extensions"])
    for group, record in _GROUPS.items():
        values[group] = record(**{key: values.pop(key) for key in record._fields if key in values})
    return Language(name, folder, **{"title": name, **values})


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
    if known := code_pages.names() if key == "code_page" else _CHOICES.get(key):
        for word in value if isinstance(value, tuple | dict) else [value]:
            if word not in known:
                node.fail(f"unknown {key} '{word}'. {suggestion(word, known)}")
    if KEYS[key] in (Pattern, Patterns):
        for pattern in value.values() if isinstance(value, dict) else [value]:
            try:
                re.compile(pattern)
            except re.error as error:
                node.fail(f"{key} is not a regular expression: {error}.")
