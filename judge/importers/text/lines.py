"""The lines of a post that say something, without their Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.importers.text import literals
from judge.model.documents import DocumentError

# What was assumed, by line number.
Notes = list[tuple[int, str]]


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


_FENCE = re.compile(r"(`{3,}|~{3,})\s*[\w+-]*|</?pre>(<code>)?|</code></pre>")
_RULE = re.compile(r"[-=_*]{3,}|[-=|+:\s]*[-=]{2}[-=|+:\s]*\|[-=|+:\s]*|\|\s*:?-[-|:\s]*")
_HASHES = re.compile(r"#+\s+|##+(?=\w)|#(?=[A-Z][a-z]+\b)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2})(\w.*?)\1:?")
_TITLE = re.compile(r"(?i)(\w+ ){0,2}(test[- ]?cases?|tests|examples?|edge cases|samples)( \d+)?")
_LABELLED = re.compile(r"(?i)^in(?:put)?:\s*(.*?\S)[,;]?\s+(?:(?:[-=]>|→)\s*)?out(?:put)?:\s*")
_SIDE = re.compile(r"(?i)(?:(?:sample|example|expected) )?(in|out)(?:puts?)?(?: #?\d+)?")
_MARKER = re.compile(r"([-*+•]|[0-9]+\)) +(?!-*>|=+>|→)")
_COMMENT = re.compile(r"\s+(#|//|<-+|←)(\s|$)|(?<=\s\s)(#|//)")
_KEPT = "the round brackets at the end are kept as data. If they are a comment, start it with `# `."


def read(text: str, notes: Notes) -> list[Line]:
    lines: list[Line] = []
    is_code = False
    # An old DOS end-of-file mark, or the byte order mark of a file that was appended.
    for number, raw in enumerate(text.rstrip("\x1a").split("\n"), 1):
        content = raw.lstrip("\ufeff").strip()
        if _FENCE.fullmatch(content):
            is_code = not is_code
        elif _RULE.fullmatch(content):
            if "|" in content and lines and "|" in lines[-1].text:
                lines[-1] = lines[-1]._replace(heads_table=True)
            elif lines and lines[-1].number == number - 1:
                lines[-1] = lines[-1]._replace(is_underlined=True)
        elif content and not re.fullmatch("<!--.*-->", content):
            lines.append(Line(number, _LABELLED.sub(r"\1 -> ", content), is_code))
    if not lines:
        raise DocumentError(1, "the file is empty.")
    if all(line.text.startswith("> ") or line.text == ">" for line in lines):
        return read(re.sub(r"(?m)^[ \t]*>", "", text), notes) if "> > " not in text else lines
    for place, line in enumerate(lines):
        # Web pages are full of no-break spaces. In quotes, one is meant.
        if "\xa0" in (masked := literals.mask_strings(line.text)):
            letters = (
                " " if seen == "\xa0" else own for own, seen in zip(line.text, masked, strict=True)
            )
            lines[place] = line._replace(text="".join(letters))
            notes += (
                []
                if notes
                else [(line.number, "no-break spaces outside quotes are read as spaces.")]
            )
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
    notes.append((first.number, told))
    return [x._replace(text=x.text[marked[x].end() :]) if x in marked else x for x in lines]


def _without_markup(line: Line) -> Line:
    # A bullet is only sure before code or a bracket: "- 1" could be data.
    text = re.sub(r"^[-*+•]\s+(?=[`\[\"])|^[0-9]+\. +(?=[\w`\[\"])", "", line.text)
    if literals.mask_strings(text).count("`") >= 2 and re.search(r"(^|\t)`", text):
        text = re.sub("`([^`]+)`", r"\1", text)
    return line._replace(text=text)


def heading_style(line: Line) -> str:
    """How a line is marked as a heading, or "" if it is not."""
    if _HASHES.match(line.text):
        return "#"
    if _EMPHASIS.fullmatch(line.text):
        return "*"
    if re.fullmatch(r".*\w.*:", line.text) and not literals.is_literal(line.text):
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


def is_sentence(line: Line) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]\S*( \S+)+[.!?]", line.text))


def looks_like_data(text: str) -> bool:
    """Whether a line starts with a value, rather than with the words of a heading."""
    if text.startswith(("[", "{", '"', "'", "“", "(")) or re.match(r"\w+\s*=\s*\S|\w+\(", text):
        return True
    return bool(re.match(r"[-+−.]?[0-9]", text)) and not re.match(r"\S+ +[^\W\d_]{3}", text)


def without_comment(cell: Cell, notes: Notes) -> Cell:
    text = cell.text
    if found := _COMMENT.search(literals.mask(text)):
        text = text[: found.start()].rstrip()
        if not literals.are_literals(text):
            notes.append((cell.line, "the end is taken for a comment. If it is text, use quotes."))
    # After a value, words in round brackets explain it.
    elif found := re.search("\\s\0\1+$", literals.mask(text)):
        value, aside = text[: found.start()].rstrip(), text[found.start() + 1 :]
        is_round, has_words = aside[0] == "(", not literals.are_literals(aside[1:-1].strip() or "0")
        if is_round and has_words and literals.are_literals(value):
            text = value
        elif is_round and not value.startswith("(") and all(x != _KEPT for _, x in notes):
            notes.append((cell.line, _KEPT))
    if text.endswith((",", ";")) and literals.are_literals(text):
        text = text[:-1].rstrip()
    return cell._replace(text=text)
