"""Markdown or HTML as a flat list of what a reader sees: lines of prose, and blocks of code."""

import enum
import functools
import html
import re
import sys
from html.parser import HTMLParser
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore

SPAN_START, SPAN_END = "\ud800", "\ud801"
"""Stand around inline code in a line. No decoded file holds them."""
SPAN = re.compile(f"{SPAN_START}([^{SPAN_START}{SPAN_END}]*){SPAN_END}")

_MOST_PROSE = 20_000
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_STRUCK = {"s", "strike", "del"}
_BREAKS = {"p", "br", "hr", "div", "blockquote", "ul", "ol", "li", "table", "tr", "td", "th"}
_INLINE = {"a", "b", "i", "em", "strong", "span", "kbd", "img", "thead", "tbody", "sup", "sub"}
_TAGS = "|".join(sorted({"pre", "code", *_HEADINGS, *_STRUCK, *_BREAKS, *_INLINE}))
_MARKUP = re.compile(rf"<(/?(?:{_TAGS}))(?:\s+[\w-]+\s*=[^<>]*|\s*/?)>|<!--[^<>]*-->|[<&]", re.I)
_KEY = re.compile(
    r"<kbd>((?:ctrl|esc|enter|return|cr|tab|space|backspace|del|left|right|up|down)[\w+\[-]{0,6})"
    r"</kbd>",
    re.I,
)
_KEY_OR_CODE = r"<(?:kbd|code)>[^<]*</(?:kbd|code)>"
_KEY_RUN = re.compile(rf"{_KEY_OR_CODE}(?:[+\n]?{_KEY_OR_CODE})+")
_SPOILER = re.compile(r"^( *>)!", re.M)
_TIGHT_HEADING = re.compile(r"^((?: *>)* {0,3}#{1,6})(?=[^#\s])", re.M)
_REFERENCE = re.compile(r"&(?:#(\d{1,7})|#x([\da-f]{1,6})|\w{1,32});", re.I)


class PartKind(enum.Enum):
    HEADING = enum.auto()
    PROSE = enum.auto()
    CODE = enum.auto()


class Part(NamedTuple):
    kind: PartKind
    text: str


def _character(reference: re.Match[str]) -> str:
    """`html.unescape` drops control characters, which golfed code holds."""
    if reference[1] or reference[2]:
        number = int(reference[1]) if reference[1] else int(reference[2], 16)
        if number <= sys.maxunicode and not 0xD800 <= number <= 0xDFFF:
            return chr(number)
    return html.unescape(reference[0])


def _plain_tag(found: re.Match[str]) -> str:
    """The parser sees only bare, known tags: it takes quadratic time on malformed ones, and would
    swallow the `<stdio.h>` of a hand-written block."""
    if found[1]:
        return f"<{found[1]}>"
    return "" if found[0].startswith("<!--") else html.escape(found[0])


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[Part] = []
        self._kind = PartKind.PROSE
        self._pieces: list[str] = []
        self._struck = 0
        self._in_span = False
        self._after_pre = False

    def begin(self, kind: PartKind) -> None:
        text = "".join(self._pieces)
        if self._kind is PartKind.CODE:
            if not self._struck:
                self.parts.append(Part(PartKind.CODE, text.removesuffix("\n")))
        else:
            self.parts += [Part(self._kind, x.strip()) for x in text.split("\n") if x.strip()]
        self._kind, self._pieces, self._in_span = kind, [], False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._after_pre = tag == "pre"
        if tag in _STRUCK:
            self._space()
            self._struck += 1
        elif self._kind is PartKind.CODE:
            self._add("\n" if tag == "br" else "")
        elif tag == "pre":
            self.begin(PartKind.CODE)
        elif tag in _HEADINGS:
            self.begin(PartKind.HEADING)
        elif tag in _BREAKS:
            self.begin(PartKind.PROSE)
        elif tag == "code":
            self._add(SPAN_START)
            self._in_span = True
        elif tag in ("sup", "sub"):
            self._space()

    def handle_endtag(self, tag: str) -> None:
        if tag in _STRUCK:
            self._struck = max(0, self._struck - 1)
        elif self._kind is PartKind.CODE:
            if tag == "pre":
                self.begin(PartKind.PROSE)
        elif tag in _HEADINGS or tag in _BREAKS:
            self.begin(PartKind.PROSE)
            # A stroke that was never closed ends with its heading.
            self._struck = 0 if tag in _HEADINGS else self._struck
        elif tag == "code" and self._in_span:
            self._add(SPAN_END)
            self._in_span = False
        elif tag in ("sup", "sub"):
            self._space()

    def handle_data(self, data: str) -> None:
        if self._after_pre:
            # HTML ignores a line end straight after <pre>.
            data, self._after_pre = data.removeprefix("\n"), False
        if self._in_span or self._kind is PartKind.HEADING:
            data = data.replace("\n", " ")
        self._add(_REFERENCE.sub(_character, data))

    def _add(self, text: str) -> None:
        if not self._struck:
            self._pieces.append(text)

    def _space(self) -> None:
        if self._kind is not PartKind.CODE:
            self._add(" ")


def _html_block(state: "StateBlock", start: int, end: int, silent: bool) -> bool:  # noqa: FBT001
    """Markdown ends most HTML at a blank line, even inside <pre>. This reads on to </pre>."""
    from markdown_it.rules_block import html_block

    found = html_block(state, start, end, silent)
    if found and not silent:
        line, inside = start, False
        while line < state.line or (inside and line < end):
            text = state.src[state.bMarks[line] : state.eMarks[line]]
            for closing in re.findall(r"<(/?)pre\b", text, re.I):
                inside = not closing
            line += 1
        state.line = line
        state.tokens[-1].map = [start, line]
        state.tokens[-1].content = state.getLines(start, line, state.blkIndent, keepLastLF=True)
    return found


def _drop_excess_prose(state: "StateCore") -> None:
    """Inline markup can be slow to parse, and only that near the top matters."""
    left = _MOST_PROSE
    for token in state.tokens:
        if token.type == "inline":
            token.content = token.content[:left]
            left -= len(token.content)


@functools.cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # `normalize` would replace NUL and CR, which can be code.
    parser = MarkdownIt().enable("strikethrough").disable("normalize")
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", _html_block, {"alt": interrupts})
    parser.core.ruler.before("inline", "drop_excess_prose", _drop_excess_prose)
    return parser


def _as_commonmark(text: str) -> str:
    """Rewrites Stack Exchange's own syntax: `>!` spoilers, and `#Heading` with no space.

    The text is parsed to find them, since the same characters in a block of code must stay.
    """
    lines = text.split("\n")
    for span in _line_spans(text, "blockquote_open") if _SPOILER.search(text) else ():
        # A quotation is a spoiler only if all its lines say so.
        if all(_SPOILER.match(line) for line in lines[span] if line.lstrip().startswith(">")):
            lines[span] = [_SPOILER.sub(r"\1", line) for line in lines[span]]
    text = "\n".join(lines)
    for span in _line_spans(text, "inline") if _TIGHT_HEADING.search(text) else ():
        lines[span] = [_TIGHT_HEADING.sub(r"\1 ", line) for line in lines[span]]
    return "\n".join(lines)


def _line_spans(text: str, kind: str) -> list[slice]:
    """The lines of each of the parser's tokens of this kind, but for those inside another."""
    spans: list[slice] = []
    for token in _markdown().parse(text):
        if token.type == kind and token.map and not (spans and token.map[0] < spans[-1].stop):
            spans.append(slice(*token.map))
    return spans


def block_starts(text: str) -> dict[int, str]:
    """The kind of each outermost block, by its first line. The lines between blocks, which hold
    the addresses of links, count as blocks too."""
    starts: dict[int, str] = {}
    for token in _markdown().parse(_as_commonmark(text)):
        if token.map and not token.level:
            starts |= {token.map[0]: token.type, token.map[1]: ""}
    return starts


def _with_keys_named(page: str) -> str:
    """`<kbd>Esc</kbd>` becomes `<Esc>`. A run of keys and inline code becomes one piece of code."""
    return _KEY_RUN.sub(_as_one_span, _KEY.sub(r"<kbd>&lt;\1&gt;</kbd>", page))


def _as_one_span(run: re.Match[str]) -> str:
    if "<kbd>" not in run[0]:
        return run[0]
    return "<code>" + re.sub(r"</\w+>[+\n]?|<\w+>", "", run[0]) + "</code>"


def read_parts(text: str) -> list[Part]:
    reader = _Reader()
    page = _with_keys_named(_markdown().render(_as_commonmark(text)))
    reader.feed(_MARKUP.sub(_plain_tag, page))
    reader.close()
    reader.begin(PartKind.PROSE)
    return reader.parts


def without_spans(line: str) -> str:
    """The line as it is shown."""
    return line.replace(SPAN_START, "").replace(SPAN_END, "")
