"""A statement's Markdown as HTML. HTML and images are off, so the result is safe to embed.

Many statements are plain text, in which Markdown would see only paragraphs. Two rules keep them as
they were meant: tables and drawings keep their layout, and `a*b*c` keeps its stars.
"""

import re
import textwrap

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from judge.reports.inert import visible

_OPENS_MARKDOWN = re.compile(r" *(```|~~~|([-*+]|\d+[.)]) .*[^\W\d_]{2})")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_COLUMNS = re.compile(r"\S {3,}\S")
_WORDS = re.compile(r"[^\W\d_]{2}\W* \W*[^\W\d_]|^\W*[^\W\d_]{2,}\W*$")
_PRODUCT = re.compile(r"(?<=[\w)])\*\*?(?=[\w(])")
# A page's own headings take the first two levels.
_HEADING_SHIFT = 2


def _is_laid_out(lines: list[str]) -> bool:
    if _OPENS_MARKDOWN.match(lines[0]) or (lines[1:] and _TABLE_RULE.fullmatch(lines[1])):
        return False
    if all(line.startswith(" ") for line in lines):
        return True
    if any(map(_OPENS_MARKDOWN.match, lines)) or not lines[1:]:
        return False
    is_rectangle = len({*map(len, lines)}) == 1 and not any(" " in line for line in lines)
    is_drawing = not any(map(_WORDS.search, lines)) and not re.match(r"[-*+] |\d+[.)] ", lines[0])
    is_underlined = len(lines) == 2 and lines[1][0] in "=-" and lines[0][0].isalpha()
    has_columns = all(map(_COLUMNS.search, lines))
    return (is_rectangle or is_drawing or has_columns) and not is_underlined


def _laid_out(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:  # noqa: FBT001
    if state.level:
        return False
    stop = next((line for line in range(start, end) if state.isEmpty(line)), end)
    lines = [state.src[state.bMarks[line] : state.eMarks[line]] for line in range(start, stop)]
    if not _is_laid_out(lines):
        return False
    state.push("code_block", "code", 0).content = textwrap.dedent("\n".join(lines)) + "\n"
    state.line = stop
    return True


def _product(state: StateInline, is_silent: bool) -> bool:  # noqa: FBT001
    if found := _PRODUCT.match(state.src, state.pos, state.posMax):
        state.pending += "" if is_silent else found[0]
        state.pos = found.end()
    return bool(found)


def render(statement: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    markdown.disable(["image", "entity"])
    markdown.block.ruler.after("code", "laid_out", _laid_out)
    markdown.inline.ruler.before("emphasis", "product", _product)
    tokens = markdown.parse("\n".join(map(visible, statement.expandtabs().split("\n"))))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + _HEADING_SHIFT, 6)}"
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    # With raw HTML off, these can only be the renderer's own tags.
    html = html.replace("<table>", '<div class="scroll"><table>')
    return html.replace("</table>", "</table></div>")
