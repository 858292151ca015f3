"""A post's lines without their Markdown, each with the role that it seems to have."""

import enum
import re
from dataclasses import dataclass

from judge.importers.question import literals
from judge.importers.question.notes import Notes


class Role(enum.Enum):
    BLANK = enum.auto()
    FENCE = enum.auto()
    RULE = enum.auto()
    TITLE = enum.auto()
    """Announces cases: `Test cases`, or `Here are some examples:`."""
    SECTION = enum.auto()
    """Heads another part of the question, such as `Rules`."""
    INSTRUCTION = enum.auto()
    """Prose that speaks of programs, input or output, and so belongs to the statement."""
    SENTENCE = enum.auto()
    """Other prose, which could also be an input or a result."""
    HEADING = enum.auto()
    COMMENT = enum.auto()
    DATA = enum.auto()


GAPS = frozenset({Role.BLANK, Role.FENCE, Role.RULE})
STATEMENT = frozenset({Role.TITLE, Role.SECTION, Role.INSTRUCTION})


@dataclass(slots=True)
class Line:
    number: int
    raw: str
    """As typed, for a line of a drawing."""
    text: str
    role: Role = Role.DATA
    is_code: bool = False
    """Inside a code fence."""
    is_underlined: bool = False
    heads_table: bool = False
    """Above the `|---|---|` of a Markdown table."""
    cells: tuple[str, ...] = ()
    """Its columns, in a Markdown table."""

    @property
    def indent(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())

    @property
    def marking(self) -> str:
        """How it is marked as a heading, or "" if it is not."""
        if _HASHES.match(self.text):
            return "#"
        if _EMPHASIS.fullmatch(self.text):
            return "*"
        if self.text.endswith(":") and re.search(r"\w", self.text):
            return ":"
        return "=" if self.is_underlined and not looks_like_data(self.text) else ""

    @property
    def words(self) -> str:
        """The text without the marks of a heading."""
        return " ".join(self.text.strip("#*_`: \t").split())


_FENCE = re.compile(r"`{3,}\s*[\w+-]*|</?pre>(<code>)?|</code></pre>")
_RULE = re.compile(r"[-=_*─]{3,}|(?=.*?[-=─]{2})(?=.*?[|+┼ ])[-=─|+┼:\s]*+|\|\s*:?-[-|:\s]*+")
_HASHES = re.compile(r"#+\s+(?=[^#]*[^\W_])|##+(?=\w\w)|#(?=[A-Z][a-z]+\b)")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2})([^\W_].*?)\1:?")
_MARKER = re.compile(r"([-*+•]|[0-9]+[.)]) +(?!-*>|=+>|→)")
_NUMBERING = re.compile(
    r"(?i)^(?:[0-9]+\.|(?:test|(?:test ?)?case|example) #?[0-9]+[:.)]) +(?=[\w\[\"])(?=.*[>→=])"
)
_LABELLED = re.compile(
    r"(?i)(?:in(?:put)? ?[:=]\s*+|(?=\w+ ?= ?\S))(.*?\S)[,;]?\s++(?:(?:[-=]+>|→|\|)\s*+)?"
    r"(?:expected )?(?:out(?:put)?|result) ?[:=]\s*+"
)
_CASES = r"(?:test[- ]?(?:cases?|i/?o|data|suite|inputs?|vectors)|examples?|samples?|tests|cases)"
_TITLE = re.compile(
    rf"(?i)(?:[\w/&-]+ ){{0,3}}(?:\w+/)?{_CASES}(?: ?#?\d+| (?:i/?o|runs?|inputs? ?(?:and|/|&) ?"
    r"outputs?|inputs|outputs|and .{1,30})|\(s\))?(?: ?[(:/,].{0,120})?|test(?:ing)?"
)
_ANNOUNCES = re.compile(rf"(?i)\b(?:here (?:are|is)|some|following|more|few|these)\b.*\b{_CASES}\b")
_NOT_CASES = re.compile(r"(?i)\b(code|program|solution|implementation|answer|script|snippet)s?\W*$")
_SECTION = re.compile(
    r"(?i)(?:(?:the|your|general|challenge|additional|other|some|final|further) )?"
    r"(?:challenge|task|goal|objective|rules?|scor(?:e|ing)|winn(?:er|ing)(?: \w+)?|notes?"
    r"|spec(?:s|ifications?)?|details|requirements|restrictions|clarifications?|constraints"
    r"|background|introduction|context|leaderboards?|catalog(?:ue)?|references?"
    r"(?: \w+)?|bonus(?:es)?"
    r"|credits?|hints?|caveats|assumptions|information|related|submissions?"
    r"|description|definitions?"
    r"|i/o(?: format)?|(?:example|sample) (?:code|program|solution|implementation)s?)"
    r"(?: ?(?:and|&|/) ?\w+)?"
)
_OF_THE_TRADE = re.compile(
    r"(?i)\b(?:code[- ]?golf|loopholes?|shortest|bytes?|programs?|functions?|inputs?|outputs?"
    r"|your (?:code|task|answer|solution)|you (?:may|can|must|should)|challenge|trailing|newlines?"
    r"|submissions?|stdout|stdin|test ?cases?|oeis|whitespace|languages?|good luck|happy golfing)\b"
)
_WORD = re.compile(r"[(\"“]?[^\W\d_]+(?:['’-][^\W\d_]+)*[.,;:!?)\"”]*")
_TOLD = re.compile(r"[^A-Z].{0,80} (?:outputs|returns|gives|becomes) .{0,200}[^.:]")
_SOURCE = re.compile(
    r"def \w+\(.*\).*:$|(?:import \w+|from \w+ import .*|using \w+);?$|#include ?<|#!/"
    r"|function \w*\(.*\) ?\{|(?:var|let|const) \w+ ?=.*[;,]$|(?:public|private) (?:static|class) "
)
_COLUMNS = re.compile(r"\S(?:\t| {2,}| [|│] )\s*\S")


def read(typed: list[str], notes: Notes) -> list[Line]:
    lines = [Line(number, raw, raw.strip()) for number, raw in enumerate(typed, 1)]
    _find_structure(lines)
    filled = [line for line in lines if line.role is Role.DATA]
    for line in filled:
        _replace_no_break_spaces(line, notes)
    _find_tables(filled)
    for line in filled:
        _drop_markup(line)
    for at, line in enumerate(filled):
        line.role = _role(line, filled[max(0, at - 1) : at] + filled[at + 1 : at + 2])
    _find_source_code(lines)
    _drop_list_markers(lines, notes)
    return lines


def _find_structure(lines: list[Line]) -> None:
    # A row of tildes may be a drawing, so it opens a fence only as exactly three.
    is_code = False
    above: Line | None = None
    for line in lines:
        line.is_code = is_code
        if not line.text or (line.text.startswith("<!--") and line.text.endswith("-->")):
            line.role = Role.BLANK
        elif _FENCE.fullmatch(line.text) or re.fullmatch(r"~~~[a-z]*", line.raw):
            line.role, is_code = Role.FENCE, not is_code
        elif _RULE.fullmatch(line.text):
            line.role = Role.RULE
            if above and "|" in line.text and "|" in above.text:
                above.heads_table = True
            elif above and above.number == line.number - 1:
                above.is_underlined = True
        else:
            above = line


def _replace_no_break_spaces(line: Line, notes: Notes) -> None:
    """Web pages are full of them. In quotes, one is meant."""
    if "\xa0" in line.text and "\xa0" in (masked := literals.mask_strings(line.text)):
        pairs = zip(line.text, masked, strict=True)
        line.text = "".join(" " if seen == "\xa0" else own for own, seen in pairs)
        line.raw = line.raw.replace("\xa0", " ")
        if len(line.text.split()) < 8:
            notes.add(line.number, "no-break spaces outside quotes are read as spaces.")


def _find_tables(filled: list[Line]) -> None:
    in_table = follows_rule = False
    for line in filled:
        text = line.text
        is_boxed = text.startswith("|") and text.endswith("|") and text.count("|") > 2
        in_table = "|" in text and (in_table or line.heads_table)
        # Some tables have a rule under every row, and only the first row is their header.
        follows_rule, line.heads_table = line.heads_table, line.heads_table and not follows_rule
        if (in_table or is_boxed) and re.search(r"\w", text):
            bar = re.compile(r"(?<!\\)\|")
            parts = literals.split(text.removeprefix("|").removesuffix("|"), bar)
            cells = [_without_backticks(part.replace("\\|", "|")) for part in parts]
            line.text = "\t".join(cells)
            # An arrow further right is part of a result, or of a remark on it.
            if not literals.ARROW.search(cells[0]) and not any(
                map(literals.ARROW.fullmatch, cells)
            ):
                line.cells = tuple(cells)


def _without_backticks(text: str) -> str:
    return re.sub("`([^`]+)`", r"\1", text)


def _drop_markup(line: Line) -> None:
    if not line.is_code and line.indent < 4 and not line.cells:
        # A bullet is only sure before code or a bracket: "- 1" could be data.
        text = re.sub(r"^[-*+•]\s+(?=[`\[\"]|\*\*\w)|^> (?=`)", "", line.text)
        text = re.sub(r"(?<!\S)\*\*([A-Z][\w ]{0,30}:?)\*\*(?=:? +\S)", r"\1", text)
        text = re.sub(r"\\\$(.{1,200}?)\\\$", r"\1", text).removesuffix("<br>")
        has_code = literals.mask_strings(text).count("`") >= 2
        is_marked = re.search(r"(^|[\t=>→:] ?)`[^`]+`($|[\s,.:])", text)
        line.text = _without_backticks(text) if has_code and is_marked else text
    line.text = _NUMBERING.sub("", line.text)
    if len(line.text) < 2000 and (labelled := _LABELLED.match(line.text)):
        line.text = f"{labelled[1]} -> {line.text[labelled.end() :]}"


def _find_source_code(lines: list[Line]) -> None:
    """A reference solution or a leaderboard's script is part of the statement."""
    is_source, above = False, ""
    for line in lines:
        if line.role in (Role.FENCE, Role.TITLE, Role.SECTION, Role.INSTRUCTION) and not (
            is_source and re.search(r"[;{}=]", line.text)
        ):
            is_source = False
        elif line.text and not is_source:
            is_labelled = re.match(r"(?i)\W*(in|out)(put)?\b", above)
            is_source = bool(_SOURCE.match(line.text)) and not is_labelled
        elif line.role is Role.SENTENCE and not line.indent and not line.is_code:
            is_source = bool(re.search(r"[;{}=(]", line.text))
        if is_source and line.role is not Role.BLANK:
            line.role = Role.INSTRUCTION
        above = line.text if line.role not in GAPS else above


def _drop_list_markers(lines: list[Line], notes: Notes) -> None:
    """One `- 1` could be data, but not the same marker before every case of a passage."""
    passages: list[list[Line]] = [[]]
    for line in lines:
        if line.role in STATEMENT:
            passages.append([])
        elif line.role is Role.DATA:
            passages[-1].append(line)
    for passage in passages:
        marked = [(line, found) for line in passage if (found := _MARKER.match(line.text))]
        others = (line.text for line in passage if not _MARKER.match(line.text))
        is_list = len(marked) > 1 and len({found[1][-1] for _, found in marked}) == 1
        if is_list and all(re.search(r"\w", line.text) for line, _ in marked):
            if any(map(looks_like_data, others)):
                continue
            first, marker = marked[0]
            told = f"'{marker[1]}' and its like are taken for list markers. If not, use quotes."
            notes.add(first.number, told)
            for line, found in marked:
                line.text = line.text[found.end() :]


def _role(line: Line, neighbours: list[Line]) -> Role:
    text, words = line.text, line.words
    if re.match(r"//\s+\w", text):
        return Role.COMMENT
    if len(words) < 200 and not line.cells and not looks_like_data(words):
        if _SECTION.fullmatch(words) and (words[0].isupper() or line.marking) and not line.is_code:
            return Role.SECTION
        if _TITLE.fullmatch(words) and not re.match(r"(?i)for example|.*\bthis\b", words):
            is_case = words.islower() and not line.marking and not words.startswith("test ")
            if not is_case and (not has_arrow(text) or "(" in text):
                return Role.TITLE
    if re.fullmatch(r"https?://\S+", text) and not any("://" in x.text for x in neighbours):
        return Role.INSTRUCTION
    if _HASHES.match(text) and not re.match(r"#+ +(-+>|=+>|→)", text):
        return Role.HEADING
    is_row = _is_row(text) and (any(_is_row(x.text) for x in neighbours) or _word_count(text) < 7)
    is_told = _TOLD.fullmatch(text) and any(_TOLD.fullmatch(x.text) for x in neighbours)
    if is_row or is_told or line.cells:
        return Role.DATA
    count = _word_count(text)
    is_prose = count >= 4 and 2 * count > len(text.split()) and not literals.is_literal(text)
    if not line.is_code and (is_prose or (count >= 2 and text[-1] in ".!")):
        if len(text) < 400 and _ANNOUNCES.search(text) and not _NOT_CASES.search(text):
            return Role.TITLE
        if _OF_THE_TRADE.search(text) and not is_labelled(text):
            return Role.INSTRUCTION
    if line.marking and (count or not looks_like_data(words)) and re.search(r"[^\W\d_]", text):
        return Role.HEADING
    return Role.SENTENCE if is_prose or is_sentence(text) else Role.DATA


def is_labelled(text: str) -> bool:
    return bool(re.match(r"(?i)(in|out)put ?\d*:", text)) and not _OF_THE_TRADE.search(text, 6)


def _is_row(text: str) -> bool:
    return has_arrow(text) or (bool(_COLUMNS.search(text)) and not re.search(r"\.  [A-Z]", text))


def _word_count(text: str) -> int:
    return sum(bool(_WORD.fullmatch(word)) and len(word) > 1 for word in text.split()[:100])


def has_arrow(text: str) -> bool:
    return bool(literals.ARROW.search(text) and literals.ARROW.search(literals.mask(text)))


def is_sentence(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]\S*+( \S+)+[.!?]", text[-300:] if text[300:] else text))


def is_drawing(text: str) -> bool:
    return not re.search(r"[^\W_]", text) and not literals.are_literals(text.strip())


def looks_like_data(text: str) -> bool:
    """Whether a line starts with a value, rather than with the words of a heading."""
    if text.startswith(("[", "{", '"', "'", "“", "(")) or re.match(r"\w+\s*=\s*\S|\w+\(", text):
        return True
    return bool(re.match(r"[-+−.]?[0-9]", text)) and not re.match(r"\S+ +[^\W\d_]{3}", text)


def is_instruction(text: str) -> bool:
    return _word_count(text) >= 4 and bool(_OF_THE_TRADE.search(text)) and text[0] not in "\"'["
