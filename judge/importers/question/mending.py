"""Respells the cells of a whole question, which nobody has tidied for the judge.

Each step takes a column and gives a column. It changes a cell only where the other cells, or the
statement, show what was meant.
"""

import json
import re
from collections import Counter
from itertools import chain

from judge.importers.question import literals, remarks
from judge.importers.question.notes import Notes
from judge.importers.question.statement import Statement
from judge.importers.question.tables import Cell
from judge.model.documents import DocumentError

_EMPTY = re.compile(
    r"(?i)[(\[<*_]*(?:an? |the )?(?:empty|nothing|blank|no output)(?: \w+)?[)\]>*_]*"
    r"|(?:\"\"|''|\[\]) .*\bempty\b.*"
)
_NO_CASE = re.compile(
    r"(?i)\b(?:invalid|undefined|unspecified|errors?|anything|whatever|any (?:result|value|output)"
    r"|(?:\w+n't|not) (?:\w+ ){0,3}(?:care|matter|handled?)|^either$)\b"
)
_LEADING_VALUE = re.compile(
    r"(?i)(\x00+\x01*|[-+−]?\d++(?:\.\d++)?(?:e[-+]?\d++)?|true|false|truthy|false?y)(?:\.\.\.|…)?"
    r"(?:[,.;:]?\s++(.*)|[.,;]?)"
)
_ALTERNATIVE = re.compile(r"(?i)\s(?:or|/)\s")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+")
_NUMBERS = re.compile(
    r"[\[(|]?\s*+(?:-?(?:0|[1-9]\d*+)(?:\.\d++)?(?:[\s,]++|(?=[\])|]|$)))*+[\])|]?,?"
)
_ABRIDGED = re.compile(r"[\[({]?(?:-?\d++[, ]++){2,}+(?:\.\.\.|…)")
_POWER = re.compile(r"[-\d*+ ]*\d(?:\^|\*\*)\d[-\d+ ]*")
_DROPPED = "what follows the result is taken for an explanation."
_TRUE_WORDS = {"1", "yes", "y", "t", "true", "truthy", "valid"}


def inputs(cells: list[Cell], statement: Statement, notes: Notes, *, matrix: bool) -> list[Cell]:
    cells = _as_arguments(_without_command(cells), notes)
    counts = {len(cell.text.split()) for cell in cells}
    if statement.takes_several_texts and counts in ({2}, {3}) and _share(cells, "word") > 0.5:
        cells = [x.holding("\t".join(y.rstrip(",") for y in x.text.split())) for x in cells]
    if _share(cells, "word") > 0.5:
        # Among words, `nothing` is one too.
        cells = [quoted(x) if x.text.isalpha() and _EMPTY.fullmatch(x.text) else x for x in cells]
    cells = _respelled(_as_matrices(cells) if matrix else cells, notes)
    cells = _as_lists(cells) if statement.takes_list else cells
    cells = _without_shared_words(cells)
    _require_values(cells, statement)
    return _as_bare_text(_as_text_and_number(cells), notes)


def _as_lists(cells: list[Cell]) -> list[Cell]:
    """Numbers without brackets are a list on each line, if their count varies."""
    if not all(re.fullmatch(r"[-\d.][-\d., ]*", cell.text) for cell in cells):
        return cells
    rows = [literals.BETWEEN.split(cell.text.rstrip(",")) for cell in cells]
    if len(set(map(len, rows))) == 1:
        return cells
    return [cell.holding(f"[{','.join(row)}]") for cell, row in zip(cells, rows, strict=True)]


def _without_shared_words(cells: list[Cell]) -> list[Cell]:
    """What stands beside the values on every line is no input: `1 @ 2`, `assert f(3)`, `5!`."""
    if len(cells) < 2 or any(cell.is_block or re.search("[\t=]", cell.text) for cell in cells):
        return cells
    rows = [literals.split(cell.text, literals.SPACE) for cell in cells]
    if len(set(map(len, rows))) == 1:
        kept = [x for x in zip(*rows, strict=True) if len(set(x)) > 1 or _is_value(x[0])]
        is_sure = len(cells) > 2 or len(rows[0]) == 2
        if is_sure and 0 < len(kept) < len(rows[0]) and all(map(_is_value, chain(*kept))):
            texts = ["\t".join(x.rstrip(",") for x in row) for row in zip(*kept, strict=True)]
            return list(map(Cell.holding, cells, texts))
    if all(re.fullmatch(r"\d+[!°]|[1-9]\d*[x×]\d+", cell.text) for cell in cells):
        return [cell.holding("\t".join(re.findall(r"\d+", cell.text))) for cell in cells]
    return cells


def _is_value(text: str) -> bool:
    """Also if it is passed to a function."""
    return literals.are_literals(re.sub(r"^\w+(?=\()", "", text))


def _without_verb(cells: list[Cell]) -> list[Cell]:
    """`Prints abc.` is the result abc, if every result is such a sentence."""
    verb = r"(?i)(?:should )?(?:print|output|return)s?:? (.+?)"
    for pattern in verb + r"\.", verb:
        texts = [found[1] for cell in cells if (found := re.fullmatch(pattern, cell.text))]
        if len(texts) == len(cells):
            return list(map(Cell.holding, cells, texts))
    return cells


def _without_names(cells: list[Cell]) -> list[Cell]:
    """`min = 1, max = 3` is two values, and not working that ends in 3."""
    name = re.compile(r"\b[A-Za-z]\w{0,20} ?= ?")
    names = {tuple(name.findall(cell.text)) for cell in cells}
    bare = [cell.holding(name.sub("", cell.text)) for cell in cells]
    is_named = len(names) == 1 and len(min(names)) > 1 and not any('"' in x.text for x in cells)
    return bare if is_named and all(literals.are_literals(x.text) for x in bare) else cells


def _require_values(cells: list[Cell], statement: Statement) -> None:
    """One odd line among values, such as `10^9`, would turn the whole column into text."""
    odd = [cell for cell in cells if literals.shape(cell.text) == "word" and cell.text[0] != '"']
    others = [cell for cell in cells if literals.shape(cell.text) != "word"]
    if 4 * len(odd) > len(others) or not all(re.search(r'[\["]', x.text) for x in others):
        is_data = r"[^ ]*|[^\d]*" if statement.mentions_text else r"[-\d./:, ]*|[^\d ]*"
        is_text = any(re.fullmatch(is_data, x.text) and not _POWER.fullmatch(x.text) for x in odd)
        if is_text or statement.takes_one_text or len(others) < 0.6 * len(cells):
            return
    if odd:
        raise DocumentError(odd[0].line, "this is not written like the other inputs.")


def _without_command(cells: list[Cell]) -> list[Cell]:
    """`./program 3` is the input 3."""
    found = [re.fullmatch(r"(?:[$>] )?(?:\./\S+|python3? \S+\.py) +(.+)", x.text) for x in cells]
    inputs = [each[1] for each in found if each]
    return list(map(Cell.holding, cells, inputs)) if len(inputs) == len(cells) else cells


def without_reasons(cells: list[Cell], notes: Notes) -> list[Cell]:
    """Under a heading, an input may be followed by the reason that it stands there."""
    reason = re.compile(r"\s++(?:[-=]++>?|→|:)\s|\s++(?=\(\D|because)|\s\s++(?=[A-Za-z]+ )")
    firsts = [literals.split(cell.text, reason)[0] for cell in cells]
    if not all(map(literals.are_literals, firsts)):
        return cells
    kept = [
        x if literals.are_literals(x.text) else x.holding(y)
        for x, y in zip(cells, firsts, strict=True)
    ]
    for cell in sorted({*kept} - {*cells}, key=lambda cell: cell.line):
        notes.add(cell.line, "what follows the input is taken for an explanation.")
    return kept


def _as_text_and_number(cells: list[Cell]) -> list[Cell]:
    """Bare text of any number of words, with one integer at the same end of every line."""
    for pattern in r"([^\W\d].*?),? +(-?\d+)", r"(-?\d+),? +([^\W\d].*)":
        found = [x for cell in cells if (x := re.fullmatch(pattern, cell.text[:300]))]
        if len(found) == len(cells) > 2 and not any(
            re.search(r"[\t=]|\d.*\s.*\d", x[0]) for x in found
        ):
            return [x.holding(f"{y[1]}\t{y[2]}") for x, y in zip(cells, found, strict=True)]
    return cells


def results(cells: list[Cell], statement: Statement, notes: Notes, *, matrix: bool) -> list[Cell]:
    cells = _as_matrices(cells) if matrix else cells
    if any(cell.is_block for cell in cells):
        return [cell.holding('""') if _EMPTY.fullmatch(cell.text) else cell for cell in cells]
    cells = _respelled(_without_names(_without_verb(cells)), notes)
    _require_answers(cells)
    cells = _without_asides(_without_working(cells, notes), notes)
    if statement.free_index:
        cells = _without_second_base(cells)
    if statement.is_decision:
        cells = _as_truths(cells, notes)
    _require_one_kind(cells, statement)
    cells = _with_words_among_numbers(cells)
    return _as_bare_text(_as_word_lists(cells) if statement.gives_list else cells, notes)


def quoted(cell: Cell) -> Cell:
    is_quoted = literals.shape(cell.text) == "quoted"
    return cell if is_quoted or cell.is_block else cell.holding(_as_string(cell.text))


def _as_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _share(cells: list[Cell], *shapes: str) -> float:
    return sum(literals.shape(cell.text) in shapes for cell in cells) / len(cells)


def _respelled(cells: list[Cell], notes: Notes) -> list[Cell]:
    """Words for an empty value, and other languages' spellings of lists, numbers and strings."""
    others = [cell for cell in cells if cell.text and not _EMPTY.fullmatch(cell.text)]
    is_list = bool(others) and _share(others, "list", "values") >= 0.5
    commas = [cell.text for cell in cells if "," in cell.text]
    is_grouped = all(_THOUSANDS.fullmatch(x.text) or x.text.lstrip("-").isdigit() for x in cells)
    is_grouped = is_grouped and (len(commas) < len(cells) or any(",0" in text for text in commas))
    has_maps = any(re.search(r"\{[^{}]*:", cell.text[:200]) for cell in cells)

    def respelled(cell: Cell) -> str:
        text = cell.text
        if not text or _EMPTY.fullmatch(text):
            notes.add(cell.line, f"this is read as {'an empty list' if is_list else 'empty text'}.")
            return "[]" if is_list else '""'
        if re.fullmatch(r"[~≈] ?-?\d+\.\d+", text):
            return text[1:].lstrip()
        if is_grouped:
            return text.replace(",", "")
        if is_list and not has_maps and '"' not in text:
            text = text.replace("{}", "[]")
        if re.fullmatch(r"\[[-\d\s,.]*+(;[-\d\s,.]*+)+\]", text):
            return "[[" + text[1:-1].replace(";", "],[") + "]]"
        if re.fullmatch(r'"[^"]*\\[^"]*"', text) and not literals.is_literal(text):
            return _as_string(text[1:-1])
        return text

    return [cell if cell.is_block else cell.holding(respelled(cell)) for cell in cells]


def _require_answers(cells: list[Cell]) -> None:
    """Among values, a result such as `undefined behaviour` says that there is no case."""
    are_values = _share(cells, "word") <= 0.34
    for cell in cells:
        is_remark = are_values or (cell.text.startswith("(") and " " in cell.text)
        if is_remark and _NO_CASE.search(cell.text[:100]) and not _leading_value(cell.text)[0]:
            raise DocumentError(cell.line, f"'{cell.text:.40}' is not a result.")
        if _ABRIDGED.match(cell.text):
            raise DocumentError(cell.line, "this result is shown only in part. Write it out.")


def _require_one_kind(cells: list[Cell], statement: Statement) -> None:
    """Among numbers or lists, `falsy` and `about 10^9` describe a result and do not spell it."""
    if _share(cells, "number", "list", "values") < 0.6:
        return
    for cell in cells:
        is_word = literals.shape(cell.text) == "word"
        is_phrase = is_word and re.search(r"\d.* [a-z]{2}", cell.text[:200])
        is_unspelt = is_phrase or _POWER.fullmatch(cell.text)
        if re.fullmatch("(?i)false?y", cell.text) or (is_unspelt and not statement.mentions_text):
            raise DocumentError(cell.line, f"'{cell.text:.40}' is not written like the others.")


def _leading_value(text: str) -> tuple[str, str]:
    """The value that a cell starts with, and the rest."""
    found = _LEADING_VALUE.fullmatch(literals.mask(text))
    if not found or not remarks.is_result(value := text[: found.end(1)]):
        return "", text
    return value, text[found.start(2) :] if found[2] else ""


def _without_working(cells: list[Cell], notes: Notes) -> list[Cell]:
    """The value alone, of `4 [1, 2, 4]`, `4.0 or 4`, `9, as 3*3` and `3*3 = 9`."""
    kept = []
    has_plain = _share(cells, "number", "truth") > 0
    for cell in cells:
        value, rest = _leading_value(cell.text)
        last = literals.split(cell.text, re.compile("[=≈]"))[-1]
        is_scalar = literals.shape(value) != "list"
        is_aside = rest[:1] == "(" or (rest[:1] in ("[", "{") and is_scalar)
        if last != cell.text and remarks.is_result(last) and not (is_aside or rest[:1] in "=≈"):
            value = last
        elif literals.are_literals(cell.text) and not is_aside:
            value = cell.text
        elif is_scalar and re.match(r"-?\d+(?:,| \d| *$)", rest):
            value = ""
        elif rest and not is_aside and not re.match(r"(?i)[-=≈/<#:–—]|or |\w+ \w", rest):
            value = value if has_plain or not is_scalar else ""
        kept.append(value)
    if sum(map(bool, kept)) < 0.75 * len(cells):
        return cells
    for cell, value in zip(cells, kept, strict=True):
        _require_one_answer(cell)
        if value and value != cell.text:
            notes.add(cell.line, _DROPPED)
    return [cell.holding(value or cell.text) for cell, value in zip(cells, kept, strict=True)]


def _require_one_answer(cell: Cell) -> None:
    choices = [x for x in literals.split(cell.text, _ALTERNATIVE) if literals.is_literal(x)]
    numbers = [float(x.replace("−", "-")) for x in choices if literals.shape(x) == "number"]
    is_one = len({literals.shape(x) for x in choices}) == len(choices) or (
        len(numbers) == len(choices) and max(numbers) - min(numbers) < 0.1
    )
    if not is_one:
        raise DocumentError(cell.line, "this case has several right results.")


def _without_asides(cells: list[Cell], notes: Notes) -> list[Cell]:
    """After bare text, words in round brackets or past a gap are a remark if few cells have any."""
    aside = re.compile(r"(?<=\S)(?:\s++\([a-z][^()]{3,}\)| {2,}+\(?[A-Za-z]+(?: \S+){2,})$")
    found = [aside.search(x.text) if len(x.text) < 500 else None for x in cells]
    if 2 * sum(map(bool, found)) > len(cells):
        return cells
    for cell in (cell for cell, end in zip(cells, found, strict=True) if end):
        notes.add(cell.line, _DROPPED)
    return [x.holding(x.text[: y.start()]) if y else x for x, y in zip(cells, found, strict=True)]


def _without_second_base(cells: list[Cell]) -> list[Cell]:
    """A result may be given twice, as counted from 0 and from 1."""
    pairs = [re.fullmatch(r"(\d{1,30})[\s,/]+(\d{1,30})", cell.text) for cell in cells]
    firsts = [pair[1] for pair in pairs if pair and int(pair[2]) == int(pair[1]) + 1]
    return list(map(Cell.holding, cells, firsts)) if len(firsts) == len(cells) else cells


def _as_truths(cells: list[Cell], notes: Notes) -> list[Cell]:
    """Two results, whatever they are called, where the statement asks for a decision."""
    names = Counter(cell.text.lower().strip("\"'") for cell in cells)
    if len(names) != 2 or all(map(remarks.is_truth, names)):
        return cells
    first, second = names
    is_second = second in _TRUE_WORDS or bool(re.match(r"0|no|f|in|un", first))
    true = second if is_second and first not in _TRUE_WORDS else first
    notes.add(cells[0].line, f"'{true:.40}' is read as truthy, and the other result as falsy.")
    return [cell.holding(str(cell.text.lower().strip("\"'") == true)) for cell in cells]


def _with_words_among_numbers(cells: list[Cell]) -> list[Cell]:
    """Where a few words such as `Fizz` stand among numbers, the numbers stay numbers."""
    others = [cell for cell in cells if literals.shape(cell.text) != "number"]
    words = {cell.text for cell in others}
    if words == {'""'}:
        return list(map(quoted, cells))
    is_few = len(words) <= 3 and len(cells) - len(others) > 1
    if not is_few or not all(re.fullmatch("[A-Za-z]{3,}", word) for word in words):
        return cells
    return [quoted(x) if x.text in words and literals.shape(x.text) == "word" else x for x in cells]


def _as_word_lists(cells: list[Cell]) -> list[Cell]:
    rows = [cell.text.split(", ") for cell in cells]
    is_words = all(re.fullmatch(r"\w+", word) for row in rows for word in row)
    if not is_words or max(map(len, rows)) < 2 or not _share(cells, "word"):
        return cells
    return [cell.holding(json.dumps(row)) for cell, row in zip(cells, rows, strict=True)]


def _as_bare_text(cells: list[Cell], notes: Notes) -> list[Cell]:
    """Among unquoted text, brackets and quotes are characters like any other."""
    words = [x for x in cells if literals.shape(x.text) == "word" and "\t" not in x.text]
    bare = [x for x in words if x.text[:1] not in "[({\"'" or not re.search(r'[,"]', x.text)]
    has_arguments = all(re.search(r"[,;\s]|\w\(", cell.text) for cell in cells)
    odd = [cell for cell in cells if cell.text[:1] in '[({"“' and cell.text != '""']
    whole = sum(literals.shape(cell.text) in ("list", "quoted") for cell in odd)
    is_bare = len(bare) >= whole and 4 * len(bare) >= len(cells)
    if odd and is_bare and not (has_arguments and len(odd) == len(cells)):
        notes.add(odd[0].line, "among bare text, this is read as text too.")
        return list(map(quoted, cells))
    return cells


def _as_matrices(cells: list[Cell]) -> list[Cell]:
    """Blocks of numbers as a list of rows, or as one list if each row has one number."""
    typed = [cell.text.rstrip("\n").split("\n") for cell in cells]
    if not any(cell.is_block for cell in cells) or not all(
        row.strip() and _NUMBERS.fullmatch(row.strip()) for rows in typed for row in rows
    ):
        return cells
    grids = [[re.findall(r"[-\d.]+", row) for row in rows] for rows in typed]
    if all(len(row) == 1 for rows in grids for row in rows):
        # Rows of digits that are all as long as each other are a drawing.
        is_drawn = any(len(rows) > 1 and len(rows[0][0]) > 1 for rows in grids) and all(
            len({len(row[0]) for row in rows}) == 1 and "." not in rows[0][0] for rows in grids
        )
        if is_drawn or any(row[0] == " " for rows in typed for row in rows):
            return cells
        texts = [",".join(row[0] for row in rows) for rows in grids]
    else:
        texts = [",".join(f"[{','.join(row)}]" for row in rows) for rows in grids]
    return [cell.holding(f"[{text}]") for cell, text in zip(cells, texts, strict=True)]


def _as_arguments(cells: list[Cell], notes: Notes) -> list[Cell]:
    """Inputs that all have the same few lines, of different kinds, have an argument on each."""
    typed = [[row.strip() for row in cell.text.rstrip("\n").split("\n")] for cell in cells]
    if len(set(map(len, typed))) > 1 or not 2 <= len(typed[0]) <= 4:
        return cells
    if all(len({(len(x.split()), literals.shape(x)) for x in rows}) == 1 for rows in typed) and (
        all(literals.shape(rows[0]) == "values" or len(set(map(len, rows))) == 1 for rows in typed)
    ):
        return cells
    notes.add(cells[0].line, "each line of an input is read as an argument.")
    return [cell.holding("\t".join(rows)) for cell, rows in zip(cells, typed, strict=True)]
