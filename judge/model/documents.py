"""Safe, strict YAML: a tree of unresolved scalars that remember their lines.

Nothing is converted here, since the declared type decides how a scalar is read.
"""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from judge.model.errors import JudgeError, suggestion
from judge.model.records import MEGABYTE

MAX_SIZE = 32 * MEGABYTE
MAX_NESTING = 64
_TOO_DEEP = f"nesting is over the limit of {MAX_NESTING} levels."
# What an alias costs for each value in it, besides the value's text.
_NODE_WEIGHT = 8
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "seq", "map")}
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str"}


class DocumentError(Exception):
    """A fault at a line of a document. `located` adds the file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line

    def located(self, path: Path | str) -> str:
        return f"{path}:{self.line}: {self}"


@dataclass(slots=True, eq=False)
class Node:
    """A scalar (`value` is text), a list of nodes, or a map as a tuple of (key, value)."""

    value: Any
    line: int
    plain: bool = False
    weight: int = 0

    def fail(self, cause: str) -> NoReturn:
        raise DocumentError(self.line, cause)

    @property
    def is_null(self) -> bool:
        return self.plain and self.value in ("", "~", "null", "Null", "NULL")

    def found(self) -> str:
        if isinstance(self.value, str):
            return repr(self.value[:40]) if self.value or not self.plain else "nothing"
        return "a list" if isinstance(self.value, list) else "a map"

    def text(self, what: str = "text") -> str:
        if not isinstance(self.value, str):
            self.fail(f"expected {what}, found {self.found()}. If it is text, put it in quotes.")
        return self.value

    def items(self, what: str = "a list") -> list["Node"]:
        if not isinstance(self.value, list):
            self.fail(f"expected {what}, found {self.found()}.")
        return self.value

    def pairs(self, what: str = "a map") -> list[tuple["Node", "Node"]]:
        if not isinstance(self.value, tuple):
            self.fail(f"expected {what}, found {self.found()}.")
        return list(self.value)

    def fields(
        self, what: str, known: Collection[str] | None, required: Collection[str] = ()
    ) -> dict[str, "Node"]:
        """A map's values by key. With `known`, any other key is refused."""
        found = {}
        for key, value in self.pairs(what):
            if known is not None and key.value not in known:
                key.fail(f"unknown key '{key.value}' in {what}. {suggestion(key.value, known)}")
            if key.value in found:
                key.fail(f"the key '{key.value}' is repeated. Remove one of the two.")
            found[key.value] = value
        for name in required:
            if name not in found:
                self.fail(f"{what} needs the key '{name}'.")
        return found


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise JudgeError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_SIZE:
        raise DocumentError(1, f"the file is over the limit of {MAX_SIZE // MEGABYTE} MB.")
    return data


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or UTF-32, with any line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = f"the byte 0x{data[error.start]:02x} is not valid here. Save the file as UTF-8."
        raise DocumentError(line, cause) from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def events(text: str) -> Iterator[Any]:
    import yaml

    try:
        yield from yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(text, error) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search("[^\t\n -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        name = f"U+{ord(odd[0]):04X}" if odd else "here"
        cause = f"YAML does not allow the character {name}. Write it as an escape in double quotes."
        raise DocumentError(line, cause) from None


def _syntax_error(text: str, error: Any) -> DocumentError:
    lines = text.split("\n")
    index = min(error.problem_mark.line, len(lines) - 1)
    if re.match(" *\t", lines[index]):
        return DocumentError(index + 1, "a tab is used as indent. Indent with spaces.")
    if lines[index].startswith("```"):
        return DocumentError(index + 1, "this is a Markdown code fence. Remove it.")
    # A no-break space after a key is only noticed on the next line.
    for place in (index, index - 1) if index else (index,):
        if re.search("^[ -]*\xa0|:\xa0", lines[place]):
            return DocumentError(
                place + 1, "a no-break space (U+00A0) stands for a space. Retype it."
            )
    # Newer releases of libyaml have a limit of their own, which they can meet while looking ahead.
    if "nesting depth" in error.problem:
        return DocumentError(index + 1, _TOO_DEEP)
    if "Unicode character escape" in error.problem:
        cause = "YAML has no surrogate escapes. Write the character itself, or as \\U0001F600."
        return DocumentError(index + 1, cause)
    context = ""
    if error.context and error.context_mark:
        context = f" ({error.context} on line {error.context_mark.line + 1})"
    return DocumentError(index + 1, f"this is not valid YAML: {error.problem}{context}.")


def parse(text: str, most_aliased: int = MAX_SIZE) -> Node:
    """The document's root. Aliases share nodes, so their growth is bounded without expanding."""
    anchors: dict[str, Node] = {}
    open_nodes: list[tuple[Node, str | None]] = []
    roots: list[Node] = []
    siblings = roots
    aliased = 0
    for event in events(text):
        kind = event.__class__.__name__
        line = event.start_mark.line + 1
        if kind == "ScalarEvent":
            plain = not (event.style if event.tag is None else _is_text_tag(event.tag, line))
            node = Node(event.value, line, plain=plain, weight=len(event.value) + _NODE_WEIGHT)
            anchor = event.anchor
        elif kind in ("SequenceStartEvent", "MappingStartEvent"):
            if event.tag is not None:
                _is_text_tag(event.tag, line)
            if len(open_nodes) >= MAX_NESTING:
                raise DocumentError(line, _TOO_DEEP)
            siblings = []
            open_nodes.append((Node(siblings, line), event.anchor))
            continue
        elif kind in ("SequenceEndEvent", "MappingEndEvent"):
            node, anchor = open_nodes.pop()
            node.weight = sum(child.weight for child in siblings) + _NODE_WEIGHT
            if kind == "MappingEndEvent":
                node.value = _pair_up(siblings)
            siblings = open_nodes[-1][0].value if open_nodes else roots
        elif kind == "AliasEvent":
            if event.anchor not in anchors:
                raise DocumentError(line, f"the alias *{event.anchor} has no anchor before it.")
            node, anchor = anchors[event.anchor], None
            aliased += node.weight
            if aliased > most_aliased:
                cause = f"aliases expand past the limit of {most_aliased // MEGABYTE} MB."
                raise DocumentError(line, cause)
            if len(open_nodes) + _height(node, {}) > MAX_NESTING:
                raise DocumentError(line, _TOO_DEEP)
        else:
            continue
        if anchor:
            anchors[anchor] = node
        siblings.append(node)
    roots = [root for root in roots if not root.is_null]
    if not roots:
        raise DocumentError(1, "the file is empty.")
    if len(roots) > 1:
        roots[1].fail("a second YAML document starts here. Keep one to a file.")
    return roots[0]


def _height(node: Node, known: dict[int, int]) -> int:
    if isinstance(node.value, str):
        return 0
    if id(node) not in known:
        children = node.value if isinstance(node.value, list) else [v for _, v in node.value]
        known[id(node)] = 1 + max((_height(child, known) for child in children), default=0)
    return known[id(node)]


def _is_text_tag(tag: str, line: int) -> bool:
    if tag not in _TEXT_TAGS and tag not in _PLAIN_TAGS:
        raise DocumentError(line, f"the tag {tag} is not allowed. If it is text, put it in quotes.")
    return tag in _TEXT_TAGS


def _pair_up(children: list[Node]) -> tuple[tuple[Node, Node], ...]:
    own: list[tuple[Node, Node]] = []
    merged: list[tuple[Node, Node]] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        key.text("a plain key")
        if key.plain and key.value == "<<":
            for source in value.value if isinstance(value.value, list) else [value]:
                merged += source.pairs("a map to merge")
        else:
            own.append((key, value))
    if not merged:
        return tuple(own)
    taken = {key.value for key, _ in own}
    inherited: dict[str, tuple[Node, Node]] = {}
    for pair in merged:
        if pair[0].value not in taken:
            inherited.setdefault(pair[0].value, pair)
    return (*inherited.values(), *own)


def load(path: Path) -> Node:
    return parse(decode_text(read_bytes(path)))
