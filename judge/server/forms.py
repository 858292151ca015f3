"""Reads the JSON of a request. Each fault is refused by the name of its key."""

import json
import re
from dataclasses import dataclass
from typing import Any

from judge.server.replies import Declined, Document


def read_object(body: bytes) -> Document:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise Declined('Send a JSON object, such as {"language": "python", "code": "..."}.')
    return document


def _text(value: Any, key: str) -> str:
    if not isinstance(value, str):
        raise Declined(f"'{key}' must be text.")
    if re.search("[\ud800-\udfff]", value):
        raise Declined(f"'{key}' has half of a surrogate pair, which UTF-8 cannot hold.")
    return value


def text(document: Document, key: str) -> str:
    """Empty if the key is absent or null."""
    return "" if document.get(key) is None else _text(document[key], key)


def texts(document: Document, key: str) -> tuple[str, ...]:
    """A list of texts, or one alone."""
    value = document.get(key)
    listed = value if isinstance(value, list) else [] if value in (None, "") else [value]
    return tuple(_text(each, key) for each in listed)


def switch(document: Document, key: str) -> bool:
    if not isinstance(value := document.get(key), bool | None):
        raise Declined(f"'{key}' must be true or false.")
    return bool(value)


@dataclass(frozen=True)
class EntryForm:
    code: str
    language: str
    """Empty if `code` is a whole post, whose heading names the language."""
    flags: tuple[str, ...]
    function: str
    force: bool
    stdin: str

    @classmethod
    def read(cls, document: Document) -> "EntryForm":
        function = text(document, "function")
        if not re.fullmatch(r"[^\x00-\x20]{0,200}", function):
            raise Declined("'function' must be a name, with no spaces.")
        return cls(
            code=_text(document.get("code"), "code"),
            language=text(document, "language"),
            flags=texts(document, "flags"),
            function=function,
            force=switch(document, "force"),
            stdin=text(document, "input"),
        )
