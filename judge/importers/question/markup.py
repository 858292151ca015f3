"""Takes a question out of the page around it, as lines of Markdown or plain text."""

import html
import re
from dataclasses import dataclass
from html.parser import HTMLParser

from judge.importers.question.notes import Notes


@dataclass(frozen=True)
class QuestionText:
    lines: list[str]
    origins: list[int]
    """The number that each line has in the source."""
    title: str = ""
    credit: str = ""


_IS_HTML = re.compile(r"(?i)\s*<(!doctype html|html|head|body|div|p|h[1-6]|pre|table|ul)[\s>]")
_BODY = re.compile(r'<div class="[^"<>]{0,200}\b(?:js-post-body|post-text)\b')
_TITLE = re.compile(r'class="question-hyperlink"[^<>]{0,200}>([^<>]{1,300})<')
_ADDRESS = re.compile(r'<link rel="canonical" href="([^"<>]{1,500})"')
_AUTHOR = re.compile(r'(?s)post-signature owner.{0,3000}?<a href="/users/[^<>]{0,300}>([^<>]+)</a>')
# The parser takes quadratic time on malformed tags, so it is given only bare, whole ones.
_MARKUP = re.compile(r"<(/?[A-Za-z][A-Za-z0-9]{0,9})(?:\s[^<>]*+|/)?>|<![^<>]*+>|<")
_BLOCKS = {"p", "div", "blockquote", "ul", "ol", "table", "hr", "pre"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "head", "s", "strike", "del"}
_INLINE = {"code": "`", "kbd": "`", "strong": "**", "b": "**"}
_ASKED = re.compile(r"Ask Question|Asked( .{1,30} ago| today| yesterday)?")
_PAGE_DETAIL = re.compile(r"(Asked|Modified|Active|Viewed)\b.{0,40}|Ask Question|-?\d+")
_AFTER_QUESTION = re.compile(r"\d+ Answers?|Share( +Improve this question.*)?|Your Answer")
_SIGNATURE = re.compile(r"(?m)^asked \w.{3,30}\n+(?:.*'s user avatar\n+)?(.{1,40})$")


def is_html(text: str) -> bool:
    # Markdown may start with a tag too, but it has no need to close paragraphs or escape arrows.
    return bool(_IS_HTML.match(text) and re.search(r"(?i)</(p|pre|table)>", text)) and (
        "\n```" not in text or "</p>" in text
    )


def own_part(text: str, longest: int) -> str:
    """Of a saved page, enough to hold a question of this length. Any other text, whole."""
    body = _BODY.search(text) if is_html(text) else None
    if body is None:
        return text
    end = text.find("js-post-menu", body.end(), body.end() + longest)
    return text[body.start() : end] if end > 0 else text[body.start() :]


def read(text: str, longest: int, notes: Notes) -> QuestionText:
    if is_html(text):
        return _from_html(text, own_part(text, longest))
    # An old DOS end-of-file mark, or the byte order mark of a file that was appended.
    typed = _unescaped(text, notes).rstrip("\x1a").split("\n")
    return _from_copied_page(_unquoted([line.lstrip("\ufeff").rstrip() for line in typed]))


def _unescaped(text: str, notes: Notes) -> str:
    """The text that was meant, if this is a piece of a page's HTML source."""
    sign = re.search("[-=]&gt;|<pre( [^<>]*)?><code>", text)
    # Beside real arrows, an escaped one is data.
    if not sign or re.search("(?<!-)->|=>", text):
        return text
    if not sign[0].startswith("<"):
        line = text.count("\n", 0, sign.start()) + 1
        notes.add(line, "HTML escapes such as `&gt;` are read as the characters they stand for.")
    tag = re.compile(r"</?(pre|code|p|strong|em|b|i|ul|ol|li|h[1-6]|blockquote)( [^<>\n]*)?>")
    plain = tag.sub(lambda found: "# " if found[0].startswith("<h") else "", text)
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), plain)


def _unquoted(lines: list[str]) -> list[str]:
    """Without the `>` of a post that is quoted as a whole."""
    marked = [line.lstrip() for line in lines if line and not line.lstrip().startswith("```")]
    if all(line[:2] in ("> ", ">") and not line.startswith("> > ") for line in marked):
        return [line.lstrip().removeprefix(">") for line in lines]
    return lines


def _from_copied_page(lines: list[str]) -> QuestionText:
    """A copy of the whole page has menus above the question, and answers below it."""
    numbers = list(range(1, len(lines) + 1))
    asked = next((at for at, line in enumerate(lines) if _ASKED.fullmatch(line)), None)
    if asked is None or not any(line.startswith("Viewed") for line in lines[asked : asked + 12]):
        return QuestionText(lines, numbers)
    title = next((line.strip() for line in reversed(lines[:asked]) if line), "")
    start = next(at for at in range(asked, asked + 12) if lines[at].startswith("Viewed"))
    while start < len(lines) - 1 and (not lines[start] or _PAGE_DETAIL.fullmatch(lines[start])):
        start += 1
    ends = (at for at in range(start + 1, len(lines)) if _AFTER_QUESTION.fullmatch(lines[at]))
    end = next(ends, len(lines))
    author = _SIGNATURE.search("\n".join(lines[end:]))
    credit = f"By {author[1]}, on Stack Exchange, under CC BY-SA" if author else ""
    return QuestionText(lines[start:end], numbers[start:end], title, credit)


def _from_html(page: str, body: str) -> QuestionText:
    def bare(found: re.Match[str]) -> str:
        if found[0] == "<":
            return "&lt;"
        # Line ends inside a tag are kept, so that messages name the right line.
        return f"<{found[1] or 'x'}{chr(10) * found[0].count(chr(10))}>"

    writer = _MarkdownWriter(page.count("\n", 0, page.find(body)), is_page=body != page)
    # The parser cannot take a number of thousands of digits.
    writer.feed(re.sub(r"&#(?=\w{9})", "&amp;#", _MARKUP.sub(bare, body)))
    writer.close()
    title, address, author = (
        html.unescape(found[1]).strip() if (found := pattern.search(page)) else ""
        for pattern in (_TITLE, _ADDRESS, _AUTHOR)
    )
    credit = [address, f"by {author}" if author else "", "under CC BY-SA"] if address else []
    lines = ["".join(pieces).rstrip() for pieces in writer.lines]
    return QuestionText(lines, writer.origins, title, ", ".join(filter(None, credit)))


class _MarkdownWriter(HTMLParser):
    def __init__(self, lines_above: int, *, is_page: bool) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]
        self.origins = [lines_above + 1]
        self._lines_above = lines_above
        self._is_page = is_page
        self._open_divs = 0
        self._unseen = 0
        self._in_pre = False
        self._in_row = False
        self._header_cells = 0

    def _write(self, text: str, lines_down: int = 0) -> None:
        if not self.lines[-1]:
            self.origins[-1] = self._lines_above + self.getpos()[0] + lines_down
        self.lines[-1] += [text] if text else []

    def _new_line(self) -> None:
        self.lines.append([])
        self.origins.append(self.origins[-1])

    def _end_line(self) -> None:
        if self.lines[-1]:
            self._new_line()

    def _end_paragraph(self) -> None:
        self._end_line()
        if len(self.lines) > 1 and self.lines[-2]:
            self._new_line()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open_divs += tag == "div"
        self._unseen += tag in _UNSEEN
        if self._unseen or (self._in_pre and tag != "br"):
            return
        if tag in _BLOCKS | _HEADINGS and not self._in_row and self.lines[-1] != ["- "]:
            self._end_paragraph()
        elif tag in ("li", "tr"):
            self._end_line()
        elif tag == "br":
            self._write(" ") if self._in_row else self._new_line()
        if tag in _HEADINGS:
            self._write("#" * int(tag[1]) + " ")
        self._write({"li": "- ", "tr": "| ", "sup": "^", "pre": "```", **_INLINE}.get(tag, ""))
        self._in_row |= tag == "tr"
        self._header_cells += tag == "th"
        if tag == "pre":
            self._in_pre = True
            self._new_line()

    def handle_endtag(self, tag: str) -> None:
        self._open_divs -= tag == "div"
        if self._is_page and not self._open_divs:
            self._unseen = len(self.rawdata)
        elif tag in _UNSEEN:
            self._unseen = max(0, self._unseen - 1)
        if self._unseen or (self._in_pre and tag != "pre"):
            return
        if tag == "pre" and self._in_pre:
            self._in_pre = False
            self._end_line()
            self._write("```")
        self._write({"td": " | ", "th": " | ", **_INLINE}.get(tag, ""))
        if tag == "tr":
            self._end_line()
            self._write("|---" * self._header_cells + "|" if self._header_cells else "")
            self._in_row, self._header_cells = False, 0
        elif tag in _BLOCKS | _HEADINGS and not self._in_row:
            self._end_paragraph()

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        if not self._in_pre:
            text = data.replace("\n", " ")
            is_at_start = not self.lines[-1] or self.lines[-1][-1] in ("- ", "| ", " | ")
            text = text.replace("|", "\\|") if self._in_row else text
            self._write(text.lstrip() if is_at_start else text)
            return
        for lines_down, text in enumerate(data.split("\n")):
            if lines_down:
                self._new_line()
            self._write(text, lines_down)
