"""The leaderboard as web pages, which need no script and no outside resource."""

import itertools
import os
import re
import textwrap
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from judge.challenge import casefile
from judge.checkers.tally import Reading
from judge.conventions import spelling, wording
from judge.conventions.convention import Answer, Channel
from judge.model.types import describe_rule, describe_type
from judge.model.values import spell
from judge.reports import phrases
from judge.reports.inert import clip, visible
from judge.reports.site_folder import GENERATOR, INDEX, PAGES
from judge.workspace.board import Board
from judge.workspace.records import Record

_EXAMPLES = 5
_LONGEST_SOURCE = 10_000
_BULLET = r"(?m)^[-*] +"


class Piece(NamedTuple):
    """A stretch of source: plain text, or escapes that stand for what cannot be seen."""

    text: str
    is_escape: bool


class Block(NamedTuple):
    kind: str
    """`prose`, `list` or `laid-out`."""
    parts: list[str]


def _pieces(source: str) -> list[Piece]:
    def is_hidden(character: str) -> bool:
        return character not in "\n\t" and visible(character) != character

    runs = itertools.groupby(clip(source, _LONGEST_SOURCE), is_hidden)
    texts = ((hidden, "".join(run)) for hidden, run in runs)
    return [Piece(visible(text) if hidden else text, hidden) for hidden, text in texts]


def _block(text: str) -> Block:
    """Prose is wrapped anew to fit a phone, but tables and drawings keep their layout."""
    if re.match(_BULLET, text):
        items = re.split(_BULLET, text)[1:]
        return Block("list", [visible(" ".join(item.split())) for item in items])
    lines = text.expandtabs().split("\n")
    if any(re.search(r"^ |   ", line) for line in lines):
        return Block("laid-out", list(map(visible, textwrap.dedent("\n".join(lines)).split("\n"))))
    return Block("prose", list(map(visible, lines)))


def _blocks(statement: str) -> list[Block]:
    return [_block(text) for text in re.split(r"\n(?: *\n)+", statement) if text]


def _convention(record: Record) -> str:
    shape, delivery, answer, _, function = spelling.parse(record.convention)
    if not (delivery and shape):
        return "detected each time it is judged"
    answer = answer or Answer(Channel.RETURN if delivery.is_function else Channel.PRINT)
    output = (record.convention.output or "").partition(":")[0]
    gives = wording.way_out(answer, Reading(swapped=output == "swapped"))
    reading = {"sign": ", read by sign", "values": ", read as consistent values"}
    return f"{wording.way_in(shape, delivery, function)}; {gives}{reading.get(output, '')}"


def _basis(record: Record) -> str:
    judged = record.judged or {}
    if "cases" not in judged:
        return "its record does not say"
    cases, published = judged["cases"], judged.get("published", 0)
    parts = [f"{published:,} published"] if published else []
    parts += [f"a sample with seed {judged.get('seed', 0)}"] if cases > published else []
    if judged.get("exhaustive"):
        parts.append("all of a bounded domain" if judged.get("bounded") else "the whole domain")
    return f"{phrases.count(cases, 'case')}: {', '.join(parts)}"


def _link(name: str) -> str:
    return f"{PAGES}/{quote(os.fsencode(name))}.html"


def render(board: Board) -> dict[str, str]:
    """Each page's path in the site, and its HTML."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"generator": GENERATOR, "count": phrases.count}
    environment.filters |= {
        "visible": visible,
        "pieces": _pieces,
        "blocks": _blocks,
        "convention": _convention,
        "basis": _basis,
        "link": _link,
        "type": describe_type,
        "rule": describe_rule,
        "value": lambda value: visible(clip(spell(value), 200)),
    }
    files = {each.challenge: each.case_file for each in board.standings if each.case_file}
    standings = [each for each in board.standings if each.challenge in files]
    unplayed = {name: casefile.read_title(path) for name, path in board.unplayed.items()}
    index = environment.get_template("index.html")
    pages = {INDEX: index.render(standings=standings, unplayed=unplayed)}
    template = environment.get_template("challenge.html")
    for standing in standings:
        file = casefile.load(files[standing.challenge])
        page = template.render(standing=standing, file=file, examples=file.cases[:_EXAMPLES])
        pages[f"{PAGES}/{standing.challenge}.html"] = page
    return pages
