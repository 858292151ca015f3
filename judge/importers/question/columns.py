"""Parts inputs into arguments and infers their types, from all the lines together."""

import keyword
import re
from collections import Counter
from typing import Any

from judge.importers.question import literals
from judge.importers.question.literals import Atom, Malformed, Value
from judge.importers.question.notes import Notes
from judge.importers.question.tables import Cell
from judge.model.documents import DocumentError
from judge.model.types import Exact, ListOf, MapOf, OneOf, Truthy, Type
from judge.model.values import scalars

# The loosest first, so that `1, 2 vs 3, 4` is two lists.
_SEPARATORS = [*map(re.compile, (r"\t", r"\svs\.?\s", r"\s\|\s", ";")), literals.COMMA]
# More values than this on every line are one list.
_MOST_ARGUMENTS, _MOST_COLUMNS = 6, 50
_ANY_SEPARATOR = re.compile(r"\s*,\s*|\s+")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_NAMED = re.compile(r"([A-Za-z_]\w*)\s*(?:=|:\s)\s*(\S.*)")
_BETWEEN_NAMED = re.compile(r"(?<![=:\s])\s++(?=[A-Za-z_]\w*\s*[=:])")
_CALL = re.compile(r"(\w*)\((.*)\)")


def read_inputs(
    cells: list[Cell], header: list[str], notes: Notes
) -> tuple[dict[str, Type], list[tuple[Any, ...]]]:
    if _has_blocks(cells):
        named = [("", cells)]
    else:
        _refuse_thousands(cells)
        named = [_without_name(column) for column in _columns(_without_call(cells))]
    names = [name for name, _ in named]
    if not _are_usable(names):
        names = [name.lower() for name in header]
    if len(names) != len(named) or not _are_usable(names):
        names = [f"arg{at + 1}" for at in range(len(named))] if len(named) > 1 else ["input"]
    typed = [_read_column(column, notes) for _, column in named]
    arguments = {name: kind for name, (kind, _) in zip(names, typed, strict=True)}
    return arguments, list(zip(*(values for _, values in typed), strict=True))


def read_outputs(cells: list[Cell], notes: Notes) -> tuple[Exact | OneOf | Truthy, list[Any]]:
    if all(cell.text.lower() in literals.TRUTHS for cell in cells):
        return Truthy(), [literals.TRUTHS[cell.text.lower()] for cell in cells]
    _refuse_thousands(cells)
    kind, values = _read_column(cells, notes, is_output=True)
    return Exact(kind), values


def _has_blocks(cells: list[Cell]) -> bool:
    return any(cell.is_block for cell in cells)


def _as_text(cell: Cell) -> str:
    """A block as it stands, or a line beside such blocks."""
    if not cell.is_block and literals.is_literal(cell.text):
        value = literals.parse(cell.text)
        if isinstance(value, Atom) and value.kind == "quoted":
            return str(value.value)
    return cell.text.removesuffix("\n")


def _are_usable(names: list[str]) -> bool:
    is_plain = all(x.isascii() and x.isidentifier() and not keyword.iskeyword(x) for x in names)
    return is_plain and len(set(names)) == len(names)


def _refuse_thousands(cells: list[Cell]) -> None:
    grouped = [cell for cell in cells if _THOUSANDS.fullmatch(cell.text)]
    # A line such as `1,2` shows that commas part values here.
    if grouped and sum("," in cell.text for cell in cells) == len(grouped):
        raise DocumentError(
            grouped[0].line,
            f"{grouped[0].text} could be one number or several."
            " Remove the commas, or put a space after each.",
        )


def _without_call(cells: list[Cell]) -> list[Cell]:
    """`f(1, 2)` and `(1, 2)` are two arguments, if every line is like that."""
    calls = [_CALL.fullmatch(cell.text) for cell in cells]
    insides = [x[2].strip() for x in calls if x and literals.is_literal(f"({x[2]})")]
    names = {call[1] for call in calls if call}
    if len(insides) < len(cells) or len(names) > 1:
        return cells
    widths = {len(literals.split(inside, literals.COMMA)) for inside in insides}
    if names != {""} and len(widths) > 1 and not all(inside.count('"') == 0 for inside in insides):
        raise DocumentError(cells[0].line, "these calls differ in their number of arguments.")
    if names == {""} and (len(widths) > 1 or widths == {1}):
        return cells
    return [cell.holding(inside) for cell, inside in zip(cells, insides, strict=True)]


def _columns(cells: list[Cell]) -> list[list[Cell]]:
    space = _BETWEEN_NAMED if all(_NAMED.match(cell.text) for cell in cells) else literals.SPACE
    for separator in (*_SEPARATORS, literals.GAP, space):
        rows = [literals.split(cell.text, separator) for cell in cells]
        if len({len(row) for row in rows}) > 1 or len(rows[0]) == 1:
            continue
        if len(rows[0]) > (_MOST_COLUMNS if separator is _SEPARATORS[0] else _MOST_ARGUMENTS):
            break
        columns = list(zip(*rows, strict=True))
        has_values = any(all(map(_is_argument, column)) for column in columns)
        # Spaces and commas are also part of bare text, such as `Hello, World!`.
        is_spaced = any(" " in part or not part for row in rows for part in row)
        if (
            has_values
            or separator in _SEPARATORS[:3]
            or (separator in _SEPARATORS and not is_spaced)
        ):
            return [
                [cell.holding(text) for cell, text in zip(cells, column, strict=True)]
                for column in columns
            ]
    return [cells]


def _is_argument(text: str) -> bool:
    found = _NAMED.fullmatch(text)
    return literals.are_literals(found[2] if found else text)


def _without_name(cells: list[Cell]) -> tuple[str, list[Cell]]:
    """`n = 3` is the argument n, if every line calls it so."""
    found = [match for cell in cells if (match := _NAMED.fullmatch(cell.text))]
    if len(found) < len(cells) or len({match[1] for match in found}) > 1:
        return "", cells
    return found[0][1], [x.holding(match[2]) for x, match in zip(cells, found, strict=True)]


def _read_column(
    cells: list[Cell], notes: Notes, *, is_output: bool = False
) -> tuple[Type, list[Any]]:
    if _has_blocks(cells):
        return "text", list(map(_as_text, cells))
    parsed = _bare_lists(cells, notes, is_output=is_output) or _parse_all(cells, notes)
    atoms = [(x.line, atom) for x, y in zip(cells, parsed, strict=True) for atom in scalars(y)]
    words = [(line, atom) for line, atom in atoms if atom.kind == "word"]
    if words and any(atom.kind in ("number", "constant") for _, atom in atoms):
        line, word = words[0]
        notes.add(line, f"'{word.typed:.40}' is text, so its whole column is read as text.")
    values = [_plain(value, as_text=bool(words)) for value in parsed]
    return _type_of(values), values


def _bare_lists(cells: list[Cell], notes: Notes, *, is_output: bool) -> list[Value]:
    """The cells as lists, if they are values with no brackets around them, as in `1 2 3`."""
    rows = [literals.split(cell.text, _ANY_SEPARATOR) if cell.text else [] for cell in cells]
    if max(map(len, rows)) < 2 or not all(literals.is_literal(x) for row in rows for x in row):
        return []
    if all(re.fullmatch(r"[\[\](){}\s]*", cell.text) for cell in cells):
        return []
    lists = [list(map(literals.parse, row)) for row in rows]
    (usual, times), *rarer = Counter(map(len, rows)).most_common()
    if rarer:
        odd = next(cell for cell, row in zip(cells, rows, strict=True) if len(row) != usual)
        what = f"the number of values here is not {usual}, as it is on other lines"
        is_mixed = len({isinstance(item, Atom) for row in lists for item in row}) > 1
        # A few lines of one other length may be a list, or may have lost an argument.
        if is_mixed or (not is_output and len(rarer) == 1 and times > rarer[0][1]):
            raise DocumentError(odd.line, f"{what}. Mend it, or put each list in [brackets].")
        notes.add(odd.line, f"{what}, so each line's values are read as one list.")
    return list(lists)


def _parse_all(cells: list[Cell], notes: Notes) -> list[Value]:
    parsed: list[Value] = []
    faults: list[tuple[int, str]] = []
    for cell in cells:
        try:
            parsed.append(literals.parse(cell.text))
        except Malformed as error:
            parsed.append(Atom("word", cell.text, cell.text))
            faults.append((cell.line, str(error)))
    if faults and all(re.fullmatch(r'[\[\](){}<>\s]*|""', cell.text) for cell in cells):
        notes.add(faults[0][0], "these brackets make no list, so the column is read as text.")
        return [Atom("quoted", cell.text.strip('"'), cell.text) for cell in cells]
    for line, fault in faults:
        raise DocumentError(line, f"a value cannot be read: {fault}. If it is text, use quotes.")
    has_lists = not all(isinstance(value, Atom) for value in parsed)
    words = [
        x for x, y in zip(cells, parsed, strict=True) if isinstance(y, Atom) and y.kind == "word"
    ]
    has_bare_text = any(word.text for word in words)
    for cell in words:
        if not has_bare_text:
            raise DocumentError(cell.line, 'a value is missing. Write empty text as "".')
        if has_lists:
            raise DocumentError(
                cell.line,
                f"'{cell.text:.40}' is where other lines have a list. Put text in quotes.",
            )
    return parsed


def _plain(value: Value, *, as_text: bool) -> Any:
    if isinstance(value, Atom):
        return value.typed if as_text and value.kind != "quoted" else value.value
    if isinstance(value, dict):
        return {key.value: _plain(item, as_text=as_text) for key, item in value.items()}
    return [_plain(item, as_text=as_text) for item in value]


def _type_of(values: list[Any]) -> Type:
    kinds = set(map(type, values))
    if kinds == {list}:
        return ListOf(_type_of([item for value in values for item in value]))
    if kinds == {dict} and (key := _type_of([k for value in values for k in value])) != "number":
        return MapOf(str(key), _type_of([item for value in values for item in value.values()]))
    if kinds in ({float}, {int, float}):
        return "number"
    names: dict[type, str] = {int: "integer", str: "text", bool: "boolean"}
    return names.get(kinds.pop(), "any") if len(kinds) == 1 else "any"
