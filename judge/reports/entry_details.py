"""What the site says of one entry: its source, its convention and what its pass rests on."""

import itertools
from typing import NamedTuple

from judge.checkers.tally import Reading
from judge.conventions import spelling, wording
from judge.conventions.convention import Answer, Channel
from judge.reports import phrases
from judge.reports.inert import clip, visible
from judge.workspace.records import Record

_LONGEST_SOURCE = 10_000


class Piece(NamedTuple):
    """A stretch of source: plain text, or escapes that stand for what cannot be seen."""

    text: str
    is_escape: bool


def pieces(source: str) -> list[Piece]:
    def is_hidden(character: str) -> bool:
        return character not in "\n\t" and visible(character) != character

    runs = itertools.groupby(clip(source, _LONGEST_SOURCE), is_hidden)
    texts = ((hidden, "".join(run)) for hidden, run in runs)
    return [Piece(visible(text) if hidden else text, hidden) for hidden, text in texts]


def convention(record: Record) -> str:
    shape, delivery, answer, _, function = spelling.parse(record.convention)
    if not (delivery and shape):
        return "detected each time it is judged"
    answer = answer or Answer(Channel.RETURN if delivery.is_function else Channel.PRINT)
    output = (record.convention.output or "").partition(":")[0]
    gives = wording.way_out(answer, Reading(swapped=output == "swapped"))
    reading = {"sign": ", read by sign", "values": ", read as consistent values"}
    return f"{wording.way_in(shape, delivery, function)}; {gives}{reading.get(output, '')}"


def basis(record: Record) -> str:
    judged = record.judged or {}
    if "cases" not in judged:
        return "its record does not say"
    cases, published = judged["cases"], judged.get("published", 0)
    if record.share is not None:
        games = phrases.count(cases, "game")
        return f"won {record.share:.1%} of {games}, dealt from seed {judged.get('seed', 0)}"
    parts = [f"{published:,} published"] if published else []
    parts += [f"a sample with seed {judged.get('seed', 0)}"] if cases > published else []
    if judged.get("exhaustive"):
        parts.append("all of a bounded domain" if judged.get("bounded") else "the whole domain")
    return f"{phrases.count(cases, 'case')}: {', '.join(parts)}"
