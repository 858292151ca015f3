"""Works out which output stands for which outcome, over a whole run.

A tally counts (outcome, output) pairs under each reading. The pairing that fits most cases is the
solution's own, and the earliest case against it is to blame.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.authoring import Input
from judge.checkers.checker import Label
from judge.checkers.compare import by_value
from judge.checkers.words import read_word
from judge.model.errors import ConventionError, suggestion
from judge.model.records import Pairing
from judge.model.types import OneOf, Rule, Truthy, choices

READINGS = ("values", "spelling", "sign")
# A truthy result, where it is paired with outputs.
TRUTH = OneOf(("true", "false"))
SIGNS = ("negative", "zero", "positive")
# Only one output can be right for an outcome. Any beyond this many share a cell, to save memory.
_MOST_OUTPUTS = 64


class Observation(NamedTuple):
    """A case and what the solution gave for it. Observations sort in the order of the run."""

    position: int
    input: Input
    expected: Any
    output: bytes


class Seen(NamedTuple):
    cases: int
    first: Observation


class Contradiction(NamedTuple):
    observation: Observation
    conflicts_with: Observation | None
    reason: str
    about: tuple[str, str]
    """The field and the outcome that `conflicts_with` is an example of."""


class Finding(NamedTuple):
    pairings: tuple[Pairing, ...]
    contradiction: Contradiction | None
    misfits: int


# By outcome and then by output, where None is an output that can stand for nothing.
Table = dict[str, dict[str | None, Seen]]


class Reading(NamedTuple):
    """What `--output` asks for."""

    allowed: tuple[str, ...] = READINGS
    pinned: tuple[Pairing, ...] = ()
    names_only: bool = False
    """An outcome must be given as its own name, and truth is the language's own."""
    swapped: bool = False


def _add(table: Table, outcome: str, key: str | None, cell: Seen) -> None:
    row = table.setdefault(outcome, {})
    if key not in row and len(row) >= _MOST_OUTPUTS:
        key = None
    if known := row.get(key):
        earlier = min(known.first, cell.first, key=lambda observation: observation.position)
        cell = Seen(known.cases + cell.cases, earlier)
    row[key] = cell


class Tally:
    """The pairs seen so far. Each group fills its own, and they are merged in order."""

    def __init__(self, choices: dict[str, OneOf], reading: Reading) -> None:
        self.choices = choices
        self.pinned = {pairing.field: pairing for pairing in reading.pinned}
        self.tables: list[dict[str, Table]] = [
            {name: {} for name in self._readings(field, reading)} for field in choices
        ]

    def _readings(self, field: str, reading: Reading) -> Sequence[str]:
        if field in self.pinned:
            return [self.pinned[field].reading]
        signed = self.choices[field].sign
        return [name for name in reading.allowed if name != "sign" or signed] or READINGS[:2]

    def add(self, labels: Sequence[Label], cases: int, first: Observation) -> None:
        cell = Seen(cases, first)
        for label, tables in zip(labels, self.tables, strict=False):
            for reading, table in tables.items():
                _add(table, label.outcome, getattr(label, reading), cell)

    def merge(self, other: "Tally") -> None:
        for ours, theirs in zip(self.tables, other.tables, strict=True):
            for reading, table in theirs.items():
                for outcome, row in table.items():
                    for key, cell in row.items():
                        _add(ours[reading], outcome, key, cell)

    def example(self, pairings: Sequence[Pairing], about: tuple[str, str]) -> Observation | None:
        """The first case in which a field's outcome came out as paired."""
        at = list(self.choices).index(about[0])
        return _example(self.tables[at][pairings[at].reading], pairings[at], about[1])

    def find(self) -> Finding:
        pairings, against, misfits = [], [], 0
        for (field, rule), tables in zip(self.choices.items(), self.tables, strict=True):
            options = []
            for reading, table in tables.items():
                pinned = self.pinned.get(field)
                outputs = _best_outputs(table, _as_seen(pinned, table) if pinned else {})
                ordered = {name: outputs[name] for name in rule.outcomes if name in outputs}
                cells = list(_cells_against(table, outputs))
                options.append((sum(cell.cases for *_, cell in cells), reading, ordered, cells))
            count, reading, outputs, cells = min(options, key=lambda option: option[0])
            table = tables[reading]
            spelled = {x: _spelled(tables, reading, x, key) or key for x, key in outputs.items()}
            pairings.append(
                Pairing(field, reading, outputs, None if spelled == outputs else spelled)
            )
            misfits += count
            if cells:
                outcome, key, cell = min(cells, key=lambda each: each[2].first.position)
                given = _spelled(tables, reading, outcome, key) or key
                against.append(_explain(table, pairings[-1], outcome, key, given, cell))
        first = min(against, key=lambda each: each.observation.position, default=None)
        return Finding(tuple(pairings), first, misfits)


def _spelled(tables: dict[str, Table], reading: str, outcome: str, key: str | None) -> str | None:
    """How the solution spelled a value, where that is known."""
    row = tables.get("spelling", {}).get(outcome, {}) if reading == "values" else {}
    cell = tables[reading].get(outcome, {}).get(key)
    position = cell and cell.first.position
    return next((text for text, each in row.items() if each.first.position == position), None)


def _as_seen(pinned: Pairing, table: Table) -> dict[str, str]:
    """A pairing that a person wrote, with `True` for `1` or `L` for `"L"`, in the table's terms."""
    seen = {key for row in table.values() for key in row}
    outputs = dict(pinned.outputs)
    for outcome, output in pinned.outputs.items():
        value = read_word(output)
        other = by_value(value) if isinstance(value, str) or pinned.reading == "values" else ""
        if output not in seen and other in seen and other not in outputs.values():
            outputs[outcome] = other
    return outputs


def _example(table: Table, pairing: Pairing, outcome: str) -> Observation | None:
    found = table.get(outcome, {}).get(pairing.outputs.get(outcome, ""))
    return found.first if found else None


def _cells_against(table: Table, outputs: dict[str, str]) -> Iterator[tuple[str, str | None, Seen]]:
    for outcome, row in table.items():
        for key, cell in row.items():
            if key is None or outputs.get(outcome) != key:
                yield outcome, key, cell


def _best_outputs(table: Table, pinned: dict[str, str]) -> dict[str, str]:
    """The one-to-one pairing that fits most cases, and among those the earliest cases."""
    taken = set(pinned.values())
    rows = {
        outcome: sorted(
            (
                (cell.cases, -cell.first.position, key)
                for key, cell in row.items()
                if key is not None and key not in taken
            ),
            reverse=True,
        )[: len(table)]
        for outcome, row in table.items()
        if outcome not in pinned
    }
    favourites = {outcome: row[0][2] for outcome, row in rows.items() if row}
    if len(set(favourites.values())) == len(favourites):
        return pinned | favourites
    # Partial pairings, keyed by the outputs they use. Some are dropped only from a dozen outcomes
    # up.
    best: dict[frozenset[str], tuple[int, int, dict[str, str]]] = {frozenset(): (0, 0, {})}
    for outcome, row in rows.items():
        for used, (cases, earliness, chosen) in list(best.items()):
            for more, early, key in row:
                option = (cases + more, earliness + early, chosen | {outcome: key})
                if key not in used and option[:2] > best.get(used | {key}, (0, 0))[:2]:
                    best[used | {key}] = option
        best = dict(sorted(best.items(), key=lambda item: item[1][:2], reverse=True)[:2000])
    return pinned | next(iter(best.values()))[2]


def _explain(
    table: Table, pairing: Pairing, outcome: str, key: str | None, given: str | None, cell: Seen
) -> Contradiction:
    def example(name: str) -> Observation | None:
        return _example(table, pairing, name)

    subject = f"{pairing.field} " if pairing.field else ""
    what = (
        f"a {key} {subject}output" if pairing.reading == "sign" else f"the {subject}output {given}"
    )
    for other, output in pairing.outputs.items():
        if output == key:
            reason = f"{what} stands for '{other}', but this case is '{outcome}'"
            return Contradiction(cell.first, example(other), reason, (pairing.field, other))
    if outcome in pairing.outputs:
        usual = (pairing.spelled or pairing.outputs)[outcome]
        how = f"{usual} elsewhere" if example(outcome) else f"pinned to {usual}"
        reason = f"the {subject}output for '{outcome}' is {how}"
    else:
        reason = f"the {subject}output for '{outcome}' has no sign"
    if key is None and pairing.reading == "sign" and outcome in pairing.outputs:
        reason += ", and this one has no sign"
    return Contradiction(cell.first, example(outcome), reason, (pairing.field, outcome))


def spell_pairings(pairings: Sequence[Pairing]) -> str:
    """The value of `--output` that pins these pairings."""
    from urllib.parse import quote

    def escape(text: str) -> str:
        return quote(text, safe=' "[](){}<>+*/!?#@&|^~$:', errors="surrogatepass")

    return ";".join(
        f"{pairing.reading}:"
        + ",".join(f"{escape(name)}={escape(output)}" for name, output in pairing.outputs.items())
        for pairing in pairings
    )


def read_output_option(text: str, rule: Rule) -> Reading:
    if text == "exact":
        return Reading(names_only=True)
    if isinstance(rule, Truthy):
        return _read_truth(text)
    if not (parts := choices(rule)):
        key = " with `sign: true`" if text.startswith("sign") else ""
        raise ConventionError(
            f"--output {text} is for a one-of result{key}, and this challenge has none."
        )
    if text.startswith("sign") and not any(part.sign for part in parts.values()):
        raise ConventionError(
            "This challenge does not allow signs. That takes `sign: true` beside `one-of` in the"
            " case file. Use --output values."
        )
    if text in ("values", "sign"):
        # Of several fields, a solution may give only some by sign.
        signed = READINGS if sum(part.sign for part in parts.values()) > 1 else ("sign",)
        return Reading(signed if text == "sign" else READINGS[:2])
    texts = text.split(";")
    if len(texts) != len(parts):
        raise ConventionError(f"--output must pin {len(parts)} one-of result(s), parted by ';'.")
    return Reading(pinned=tuple(map(_read_pairing, texts, parts, parts.values())))


def _read_truth(text: str) -> Reading:
    if text == "swapped":
        return Reading(swapped=True)
    if not text.partition(":")[2].strip(","):
        raise ConventionError(
            "For a truthy result --output takes exact, swapped, or outputs such as"
            f" 'values:true=1,false=2' or 'values:false=0'; it cannot take '{text}'."
        )
    return Reading(pinned=(_read_pairing(text, "", TRUTH),))


def _read_pairing(text: str, field: str, rule: OneOf) -> Pairing:
    from urllib.parse import unquote

    reading, colon, rest = text.partition(":")
    if not colon or reading not in READINGS or (reading == "sign" and not rule.sign):
        example = ",".join(f"{name}={number}" for number, name in enumerate(rule.outcomes))
        raise ConventionError(
            f"--output takes values, sign, exact, or a pairing such as 'values:{example}';"
            f" it cannot take '{text}'."
        )
    outputs: dict[str, str] = {}
    for pair in filter(None, rest.split(",")):
        name, _, output = (unquote(part, errors="replace") for part in pair.partition("="))
        if name not in rule.outcomes:
            raise ConventionError(
                f"--output names no outcome '{name}'. {suggestion(name, rule.outcomes)}"
            )
        if reading == "sign" and output not in SIGNS:
            raise ConventionError(
                f"'{output}' in --output is not a sign. {suggestion(output, SIGNS)}"
            )
        if name in outputs or output in outputs.values():
            raise ConventionError("--output must pair outcomes and outputs one to one.")
        outputs[name] = output
    return Pairing(field, reading, outputs)
