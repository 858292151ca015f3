"""Drops what a post says about a case to the right of its result."""

import re

from judge.importers.question import literals
from judge.importers.question.notes import Notes
from judge.importers.question.tables import Cell

COMMENT = re.compile(r"(?<!\s)\s++(#|//|<-+|←)(\s|$)|(?<=\s\s)(#|//)")
_BREAK = re.compile(r"\s[-–—|]\s|\s\s|\t")
_WORD_OR_SUM = re.compile(r"[^\W\d_]{3}|=|[0-9] ?[+*×] ?[0-9]")
_VERDICT_FIRST = re.compile(r"(?i)(?:truthy|false?y)\b")
_KEPT = "the round brackets at the end are kept as data. If they are a comment, start it with `# `."
_DROPPED = "what follows the result is taken for an explanation. If it is part of it, use quotes."


def without_comment(cell: Cell, notes: Notes) -> Cell:
    text = cell.text
    if found := COMMENT.search(literals.mask(text)):
        text = text[: found.start()].rstrip()
        if not is_result(text):
            notes.add(cell.line, "the end is taken for a comment. If it is text, use quotes.")
    # After a value, words in round brackets explain it.
    elif found := re.search("\\s\0\1+$", literals.mask(text)):
        value, aside = text[: found.start()].rstrip(), text[found.start() + 1 :]
        is_round, has_words = aside[0] == "(", not literals.are_literals(aside[1:-1].strip() or "0")
        if is_round and has_words and is_result(value.removesuffix(" -")):
            text = value.removesuffix(" -").rstrip()
        elif is_round and not value.startswith("("):
            notes.add(cell.line, _KEPT)
    if text.endswith((",", ";")) and literals.are_literals(text):
        text = text[:-1].rstrip()
    return cell.holding(text)


def without_column(rows: dict[int, list[str]], notes: Notes) -> dict[int, list[str]]:
    """For a table with no header to say where its results stand."""
    full = list(zip(*rows.values(), strict=False))
    verdicts = [at for at, column in enumerate(full) if at and all(map(_is_verdict, column))]
    if verdicts:
        width = verdicts[0] + 1
    elif len(full) > 2 and all(map(_is_marked, full[-1])):
        width = len(full) - 1
    else:
        width = len(full)
    ends = {line: " ".join(row[width:]) for line, row in rows.items() if any(row[width:])}
    are_values = all(map(is_result, full[width - 1]))
    if not ends or not all(_is_marked(x) or (are_values and _explains(x)) for x in ends.values()):
        return rows
    notes.add(min(ends), _DROPPED)
    return {line: row[:width] for line, row in rows.items()}


def without_explanations(outputs: list[Cell], notes: Notes) -> list[Cell]:
    """Cuts each at a gap or a dash, if that leaves a value on every line and drops words."""
    if any(cell.text.endswith("\n") for cell in outputs):
        return outputs
    if all(_VERDICT_FIRST.match(cell.text) for cell in outputs):
        for cell in outputs:
            if not _is_verdict(cell.text):
                notes.add(cell.line, _DROPPED)
        return [cell.holding(_VERDICT_FIRST.findall(cell.text)[0]) for cell in outputs]
    kept, ends = [], {}
    for cell in outputs:
        found = _BREAK.search(literals.mask(cell.text))
        kept.append(cell.holding(cell.text[: found.start()].rstrip()) if found else cell)
        if found:
            ends[cell.line] = cell.text[found.end() :].strip()
    explained = [line for line, end in ends.items() if _explains(end)]
    if explained and all(is_result(cell.text) for cell in kept):
        notes.add(min(ends), _DROPPED)
        return kept
    doubtful = [cell.line for cell in outputs if cell.line in ends and not is_result(cell.text)]
    if not doubtful and all(re.match(r"-?[0-9.]++\W* \w+ \w", cell.text) for cell in outputs):
        doubtful = [cell.line for cell in outputs if not is_result(cell.text)]
    if doubtful:
        told = "all of this result is kept as text. If it ends in a comment, start that with `# `."
        notes.add(doubtful[0], told)
    return outputs


def is_truth(text: str) -> bool:
    return text.lower() in literals.TRUTHS


def is_result(text: str) -> bool:
    return is_truth(text) or literals.are_literals(text)


def _is_verdict(text: str) -> bool:
    """`true` could be an argument, but not `truthy`."""
    return text.lower() in literals.TRUTHS and text.lower().endswith("y")


def _is_marked(text: str) -> bool:
    is_aside = text.startswith("(") and text.endswith(")") and not is_result(text[1:-1] or "0")
    return is_aside or bool(re.match(r"(#|//|<-+|←)\s", text))


def _explains(text: str) -> bool:
    """Whether this has words or a sum, and so is more than further values."""
    return _is_marked(text) or (not is_result(text) and bool(_WORD_OR_SUM.search(text)))
