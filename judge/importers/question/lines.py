"""The lines of a post that say something, without their Markdown."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.importers.question import literals
from judge.model.documents import DocumentError

_MOST_NAMED = 10


class Notes:
    """What was assumed, and on which lines."""

    def __init__(self) -> None:
        self._lines: dict[str, set[int]] = {}

    def add(self, line: int, note: str) -> None:
        self._lines.setdefault(note, set()).add(line)

    def in_order(self) -> list[tuple[int, str]]:
        """Each note once, at its first line."""
        told = []
        for note, lines in self._lines.items():
            first, *more = sorted(lines)
            rest = ", ".join(map(str, more[:_MOST_NAMED])) + (", ..." if more[_MOST_NAMED:] else "")
            told.append((first, f"{note} Other such lines: {rest}" if more else note))
        return sorted(told)


class Cell(NamedTuple):
    """An input or an output, as typed."""

    line: int
    text: str


class Line(NamedTuple):
    number: int
    text: str
    is_code: bool = False
    """Inside a code fence."""
    is_underlined: bool = False
    heads_table: bool = False
    """Above the `|---|---|` of a Markdown table."""
    indent: int = 0
    cells: tuple[str, ...] = ()
    """Its columns, where the layout has settled them. A text of several lines ends in `\\n`."""
    is_joined: bool = False
    """Made of several lines, so that it has cells and no text of its own."""


FENCE = re.compile(r"(`{3,}|~{3,})\s*[\w+-]*|</?pre>(<code>)?|</code></pre>")
_RULE = re.compile(r"[-=_*]{3,}|(?>[-=|+:\s]*?[-=]{2})(?=.*\|)[-=|+:\s]*|\|\s*:?-[-|:\s]*")
_TAG = re.compile(r"</?(pre|code|p|strong|em|b|i|ul|ol|li|h[1-6]|blockquote)( [^<>\n]*)?>")
_HASHES = re.compile(r"#+\s+|##+(?=\w)|#(?=[A-Z][a-z]+\b)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2})(\w.*?)\1:?")
_TITLE = re.compile(r"(?i)(\w+ ){0,2}(test[- ]?cases?|tests|examples?|edge cases|samples)( \d+)?")
_LABELLED = re.compile(r"(?i)^in(?:put)?:\s*+(.*?\S)[,;]?\s+(?:(?:[-=]>|→)\s*)?out(?:put)?:\s*")
_SIDE = re.compile(r"(?i)(?:(?:sample|example|expected) )?(in|out)(?:puts?)?(?: #?\d+)?")
_MARKER = re.compile(r"([-*+•]|[0-9]+\)) +(?!-*>|=+>|→)")


def unescaped(text: str, notes: Notes) -> str:
    """The text that was meant, if this was copied from a page's HTML source."""
    sign = re.search("[-=]&gt;|<pre( [^<>]*)?><code>", text)
    # Beside real arrows, an escaped one is data.
    if not sign or re.search("(?<!-)->|=>", text):
        return text
    if not sign[0].startswith("<"):
        line = text.count("\n", 0, sign.start()) + 1
        notes.add(line, "HTML escapes such as `&gt;` are read as the characters they stand for.")
    plain = _TAG.sub(lambda tag: "# " if tag[0].startswith("<h") else "", text)
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), plain)


def as_typed(text: str) -> list[str]:
    """Every line, without the `>` of a post that is quoted as a whole."""
    # An old DOS end-of-file mark, or the byte order mark of a file that was appended.
    typed = [line.lstrip("\ufeff").rstrip() for line in text.rstrip("\x1a").split("\n")]
    marked = [line.lstrip() for line in typed if line and not FENCE.fullmatch(line.lstrip())]
    if all(line[:2] in ("> ", ">") for line in marked) and "> > " not in text:
        return [line.lstrip().removeprefix(">") for line in typed]
    return typed


def read(typed: list[str], notes: Notes) -> list[Line]:
    lines: list[Line] = []
    is_code = False
    for number, raw in enumerate(typed, 1):
        content = raw.lstrip()
        if FENCE.fullmatch(content):
            is_code = not is_code
        elif _RULE.fullmatch(content):
            if "|" in content and lines and (lines[-1].heads_table or "|" in lines[-1].text):
                lines[-1] = lines[-1]._replace(heads_table=True)
            elif lines and lines[-1].number == number - 1:
                lines[-1] = lines[-1]._replace(is_underlined=True)
        elif content and not re.fullmatch("<!--.*-->", content):
            text = _LABELLED.sub(r"\1 -> ", content)
            lines.append(Line(number, text, is_code, indent=len(raw) - len(content)))
    if not lines:
        raise DocumentError(1, "the file is empty.")
    for place, line in enumerate(lines):
        # Web pages are full of no-break spaces. In quotes, one is meant.
        if "\xa0" in (masked := literals.mask_strings(line.text)):
            letters = (
                " " if seen == "\xa0" else own for own, seen in zip(line.text, masked, strict=True)
            )
            lines[place] = line._replace(text="".join(letters))
            notes.add(line.number, "no-break spaces outside quotes are read as spaces.")
    plain = [line if line.is_code else _without_markup(line) for line in _tabulated(lines)]
    return _without_list_markers(plain, notes)


def _tabulated(lines: list[Line]) -> Iterator[Line]:
    """The lines, with tabs between the cells of a table."""
    in_table = follows_rule = False
    for line in lines:
        text = line.text
        is_boxed = text.startswith("|") and text.endswith("|") and text.count("|") > 2
        in_table = "|" in text and (in_table or line.heads_table)
        if in_table or (is_boxed and not line.is_code):
            cells = literals.split(text.removeprefix("|").removesuffix("|"), re.compile(r"\|"))
            text = "\t".join(cells)
            # An arrow further right is part of a result, or of a remark on it.
            if not literals.ARROW.search(cells[0]) and not any(
                map(literals.ARROW.fullmatch, cells)
            ):
                line = line._replace(cells=tuple(cells))
        # Some tables have a rule under every row, and only the first row is their header.
        yield line._replace(text=text, heads_table=line.heads_table and not follows_rule)
        follows_rule = line.heads_table


def _without_list_markers(lines: list[Line], notes: Notes) -> list[Line]:
    """One `- 1` could be data, but not the same marker before every case."""
    marked = {line: found for line in lines if (found := _MARKER.match(line.text))}
    kinds = {found[1][-1] for found in marked.values()}
    others = (line.text for line in lines if line not in marked)
    if len(marked) < 2 or len(kinds) > 1 or any(map(looks_like_data, others)):
        return lines
    first = next(iter(marked))
    told = f"'{marked[first][1]}' and its like are taken for list markers. If not, use quotes."
    notes.add(first.number, told)
    return [x._replace(text=x.text[marked[x].end() :]) if x in marked else x for x in lines]


def _without_markup(line: Line) -> Line:
    # A bullet is only sure before code or a bracket: "- 1" could be data.
    text = re.sub(r"^[-*+•]\s+(?=[`\[\"])|^[0-9]+\. +(?=[\w`\[\"])", "", line.text)
    if literals.mask_strings(text).count("`") >= 2 and re.search(r"(^|\t)`", text):
        text = re.sub("`([^`]+)`", r"\1", text)
    cells = literals.split(text, re.compile("\t")) if line.cells else []
    return line._replace(text=text, cells=tuple(cells))


def heading_style(line: Line) -> str:
    """How a line is marked as a heading, or "" if it is not."""
    if _HASHES.match(line.text):
        return "#"
    if _EMPHASIS.fullmatch(line.text):
        return "*"
    if line.text.endswith(":") and re.search(r"\w", line.text):
        return ":"
    return "=" if line.is_underlined and not looks_like_data(line.text) else ""


def heading_text(line: Line) -> str:
    text = _HASHES.sub("", line.text, count=1) if _HASHES.match(line.text) else line.text
    return " ".join(text.strip("#*_`: \t").split())


def is_title(line: Line) -> bool:
    return bool(_TITLE.fullmatch(heading_text(line)))


def side_named(line: Line) -> str:
    """`in` or `out` for a line that is only a label, such as `Sample Input 1:`."""
    found = _SIDE.fullmatch(heading_text(line))
    is_label = found and (heading_style(line) or "put" in line.text.lower())
    return found[1].lower() if found and is_label else ""


def is_remark(line: Line) -> bool:
    return bool(re.match(r"//\s+\w", line.text))


def is_aside(line: Line) -> bool:
    """A heading or a comment, whatever arrows it has. But `# -> 35` is a case."""
    return bool(re.match(r"(#+|//) +(?!-+>|=+>|→)\S", line.text))


def has_arrow(line: Line) -> bool:
    return not is_aside(line) and bool(literals.ARROW.search(literals.mask(line.text)))


def is_sentence(line: Line) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]\S*( \S+)+[.!?]", line.text))


def looks_like_data(text: str) -> bool:
    """Whether a line starts with a value, rather than with the words of a heading."""
    if text.startswith(("[", "{", '"', "'", "“", "(")) or re.match(r"\w+\s*=\s*\S|\w+\(", text):
        return True
    return bool(re.match(r"[-+−.]?[0-9]", text)) and not re.match(r"\S+ +[^\W\d_]{3}", text)
