"""Rewrites the tables in languages.md from each language.yaml: `python docs/language_tables.py`."""

import re
from collections.abc import Iterable
from pathlib import Path

from judge.languages.language import Language
from judge.languages.registry import Languages

PAGE = Path(__file__).with_name("languages.md")
_USUAL = Language("usual")


def _code(words: Iterable[str], between: str = " ") -> str:
    return between.join(f"`{word}`" for word in words)


def _summary(language: Language) -> list[str]:
    oldest = (
        f"; oldest known to work: {language.installation.oldest}"
        if language.installation.oldest
        else ""
    )
    return [
        f"`{language.name}`",
        _code(f".{extension}" for extension in language.extensions),
        language.installation.tested_with + oldest,
        "functions, programs" if language.functions.driver else "programs",
        f"`{' '.join(language.flag_rules.in_brief())}`" if language.flag_rules.flags else "",
    ]


def _input_differences(language: Language) -> list[str]:
    found = []
    if set(language.input.ways) != set(_USUAL.input.ways):
        found.append(f"only {_code(language.input.ways, ', ')}")
    if language.input.literals_as_arguments:
        found.append("`literal` gives each literal as a command-line argument")
    if not language.input.final_newline:
        found.append("no final line end")
    if language.input.integer_forms:
        found.append(
            f"integers may be {_code(language.input.integer_forms, ' or ')} under `io: open`"
        )
    if language.input.minus != _USUAL.input.minus:
        found.append(f"`{language.input.minus}2` for a negative number")
    if not language.input.exponents:
        found.append("no exponents")
    return found


def _falsy(languages: Iterable[Language]) -> list[list[str]]:
    alike: dict[str, list[str]] = {}
    for language in languages:
        alike.setdefault(_code(sorted(language.output.falsy), ", "), []).append(language.title)
    return [[values, ", ".join(titles)] for values, titles in sorted(alike.items())]


def _with_rows(page: str, header: str, rows: Iterable[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |\n" for row in rows]
    table = re.search(rf"(?m)^{re.escape(header)}.*\n.*\n((?:\|.*\n)*)", page)
    if not table:
        raise ValueError(f"{PAGE.name} has no table that starts with {header}")
    return page[: table.start(1)] + "".join(lines) + page[table.end(1) :]


def with_tables(page: str) -> str:
    languages = list(Languages())
    differences = {each.title: _input_differences(each) for each in languages if each.running.run}
    rows = [[title, "; ".join(found)] for title, found in differences.items() if found]
    page = _with_rows(page, "| Name | Files |", (_summary(x) for x in languages if x.running.run))
    notes = [[each.title, " ".join(each.notes.split())] for each in languages if each.notes]
    page = _with_rows(page, "| Language | What to know |", notes)
    page = _with_rows(
        page, "| Falsy | In |", _falsy(each for each in languages if each.running.run)
    )
    checkouts = [
        [f"`{each.name}`", f"<{each.installation.checkout}>"]
        for each in languages
        if each.installation.checkout
    ]
    page = _with_rows(page, "| Name | Checkout |", checkouts)
    paged = [[x.title, "yes" if x.running.run else "no"] for x in languages if x.code_page]
    page = _with_rows(page, "| Code page | Runs |", paged)
    return _with_rows(page, "| Language | Differs in |", rows)


if __name__ == "__main__":
    PAGE.write_text(with_tables(PAGE.read_text("utf-8")), "utf-8")
