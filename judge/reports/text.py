"""The report for a person at a terminal: short on a pass, and complete on a failure."""

from typing import Any

from judge.checkers.printed import tidy
from judge.model.records import Evidence, Failure, Item, Report, Result, Tried, Verdict
from judge.model.values import spell, spell_input
from judge.reports import games, grids, phrases
from judge.reports.inert import clip, command_line, visible
from judge.reports.lines import in_columns, side_by_side

_COLOURS = {"PASS": "1;32", "CAUGHT": "32", "FAIL": "1;31", "SKIP": "1;33", "GONE": "1;33"}
_COLOURS["DIFFERS"] = _COLOURS["UNSURE"] = "1;33"
# A title may end in the implementation's name, in brackets, which a narrow column leaves out.
_LABEL_WIDTH = 10
_LONGEST_VALUE = 400
_LONGEST_TRIED = 20_000
# Past this, a structure is shown by the path that differs rather than in full.
_LARGE = 160
_MOST_MESSAGE_LINES = 14


class Text:
    def __init__(self, *, colour: bool = False) -> None:
        self.colour = colour

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and code else text

    def field(self, label: str, value: str, code: str = "") -> str:
        return f"  {self._paint(label.ljust(_LABEL_WIDTH), '2')}{self._paint(visible(value), code)}"

    def _block(self, label: str, lines: list[str]) -> list[str]:
        labels = [label, *[""] * (len(lines) - 1)]
        return [self.field(*pair) for pair in zip(labels, ("| " + x for x in lines), strict=True)]

    def _status(self, item: Item, width: int = 0) -> str:
        return self.status(phrases.status(item), width)

    def status(self, status: str, width: int = 0) -> str:
        return self._paint(status.ljust(width), _COLOURS[status])

    def item(self, item: Item, *, with_hints: bool = True) -> list[str]:
        result = item.result
        named = [result.challenge, result.solution, result.language_title, phrases.size(result)]
        if result.language == "unknown":
            del named[2:]
        verdict = (
            []
            if result.verdict in (Verdict.PASS, Verdict.SKIPPED, Verdict.INVALID)
            else [result.verdict]
        )
        lines = [f"{self._status(item)}  {visible('  '.join([*verdict, *named]))}"]
        lines += [self.field("problem", problem, "31") for problem in item.problems]
        if result.failure:
            lines += self._failure(item, result.failure)
        elif result.passed:
            lines += [
                self.field("input", result.wording.takes),
                self.field("example", clip(result.example, 200)),
                self.field("output", result.wording.gives),
                *(self._games(item) or [self.field("cases", phrases.grounds(result))]),
                self.field("pin", command_line(phrases.pin_words(result))),
            ]
        lines += self.tried(item.tried, "--case") if item.tried else []
        lines += [self.field("note", clip(note, 600), "33") for note in phrases.remarks(item)]
        hints = phrases.byte_hints(result) if with_hints else ()
        return lines + [self.field("hint", hint) for hint in hints]

    def tried(self, tried: Tried, label: str = "given") -> list[str]:
        lines = [self.field(label, clip(tried.given, _LONGEST_VALUE))]
        if tried.result is not None:
            place = f", left in argument {tried.held_in}" if tried.held_in else ""
            lines.append(self.field("result", clip(tried.result, _LONGEST_TRIED) + place, "32"))
        if tried.printed:
            printed = clip(tried.printed.removesuffix("\n"), _LONGEST_TRIED)
            lines += self._block("printed", printed.split("\n"))
        elif tried.result is None and not tried.ending:
            lines.append(self.field("printed", "nothing"))
        if tried.ending:
            lines.append(self.field("ending", f"{tried.ending}: {tried.reason}", "31"))
        for name, text in (("error", tried.message), ("stderr", tried.stderr)):
            lines += self._block(name, _ends(text.split("\n"))) if text else []
        return lines

    def _failure(self, item: Item, failure: Failure) -> list[str]:
        result = item.result
        lines = [self.field("why", clip(failure.reason, 600))]
        lines += self._games(item)
        if counted := phrases.wrong_count(result.coverage):
            lines.append(self.field("cases", counted))
        if failure.case:
            origin = failure.origin + (", shrunk" if failure.shrunk_from is not None else "")
            lines.append(self.field("case", origin))
            lines += self._case(result, failure, failure.case)
        if other := failure.conflicts_with:
            told = f"{_input(other)} is {_expected(result, other)}, and got {_got(result, other)}"
            lines.append(self.field("but", told))
        if failure.message:
            lines += self._block("error", _ends(failure.message.split("\n")))
        for label, stream in (("printed", failure.printed), ("stderr", failure.errors)):
            lines += self._block(label, _ends(stream.split("\n"))) if stream else []
        if failure.explanation:
            lines += self._block("because", failure.explanation.split("\n"))
        if result.convention.way:
            lines.append(self.field("run as", result.wording.takes + phrases.assumed(failure)))
            if 0 < len(failure.handed_over) < _LARGE:
                lines.append(self.field("given", failure.handed_over))
            if failure.case:
                lines.append(self.field("output", result.wording.gives))
        if not item.rerun:
            return lines
        rerun = [self.field("rerun", phrases.reproduce(item))]
        replay = [self.field("replay", again)] if (again := phrases.replay(item)) else []
        is_sum = result.games and result.games.is_whole and not result.games.is_replay
        return lines + (rerun if is_sum or not replay else []) + replay

    def _games(self, item: Item) -> list[str]:
        if not (played := item.result.games):
            return []
        lines = [self.field("games", phrases.grounds(item.result))] if played.is_whole else []
        if played.transcript:
            lines += self._block(f"game {played.transcript.game}", games.transcript(played))
        return lines

    def _case(self, result: Result, failure: Failure, case: Evidence) -> list[str]:
        lines = [self.field("input", _input(case))]
        differs = [self.field("differs", failure.difference, "31")] if failure.difference else []
        if grids.is_grid(case.expected) and grids.is_grid(failure.value):
            picture = grids.side_by_side(case.expected, failure.value, colour=self.colour)
            return lines + differs + [" " * (2 + _LABEL_WIDTH) + row for row in picture]
        if isinstance(failure.value, str):
            if "\n" in case.expected and "\n" in failure.value:
                expected = tidy(case.expected) if result.wording.prints else case.expected
                picture = side_by_side(expected, failure.value)
                return lines + differs + [" " * (2 + _LABEL_WIDTH) + row for row in picture]
        elif failure.value is not None and len(spell(case.expected)) > _LARGE:
            return lines + differs
        lines.append(self.field("expected", _expected(result, case), "32"))
        if case.got or result.verdict is Verdict.WRONG_ANSWER:
            lines.append(self.field("got", _got(result, case), "31"))
        return lines + differs

    def row(self, item: Item) -> list[str]:
        """One line of a long report, or the full details if the item has a problem."""
        result = item.result
        if not item.ok:
            return ["", *self.item(item, with_hints=False), ""]
        detail = result.verdict if item.role == "wrong" else phrases.grounds(result)
        if result.is_skipped or item.change == "gone":
            detail = ""
        size = "" if item.role == "reference" else phrases.count(result.size, result.unit)
        cells = [
            visible(result.solution.removeprefix("solutions/")).ljust(50),
            result.language_title.ljust(15),
            size.rjust(11),
            ", ".join(filter(None, [phrases.change(item), detail])),
        ]
        notes = phrases.remarks(item) if item.role != "wrong" or not result.failure else []
        line = f"{self._status(item, 6)}  {'  '.join(cells)}".rstrip()
        return [line, *(self.field("note", clip(note, 600), "33") for note in notes)]

    def skipped(self, items: list[Item]) -> list[str]:
        """One line for all the solutions whose languages are not installed."""
        skipped = [item for item in items if phrases.status(item) == "SKIP"]
        if not skipped:
            return []
        names = " ".join(sorted({item.result.language for item in skipped}))
        return [
            f"{self._status(skipped[0], 6)}  {phrases.count(len(skipped), 'solution')} with no"
            f" interpreter here. See: judge languages --install {names}"
        ]

    def _posts(self, items: list[Item]) -> list[str]:
        """One line for each post. `judge run` on a single post gives the details."""
        rows = []
        for item in items:
            result, claimed, chars = item.result, item.claimed_bytes, item.claimed_chars
            remarks = [
                result.verdict if result.failure else "",
                *item.problems,
                phrases.wrong_count(result.coverage),
                f"claims {claimed}" if claimed not in (None, result.score.bytes) else "",
                f"claims {chars}" if chars not in (None, result.score.chars) else "",
                "on too few cases to rule out luck"
                if result.passed and (result.may_be_luck or result.unproven)
                else "",
            ]
            size, told = phrases.count(result.size, result.unit), ", ".join(filter(None, remarks))
            rows.append((result.solution, result.language_title, size, told))
        lines = zip(items, in_columns(rows, right=[2]), strict=True)
        return [f"{self._status(item)}  {line}" for item, line in lines]

    def summary(self, report: Report) -> list[str]:
        missing = ", ".join(report.missing)
        lines = [f"Missing: {visible(missing)}"] if missing else []
        return [*lines, *map(visible, report.notes), phrases.totals(report)]

    def report(self, report: Report) -> str:
        if report.command == "run" and report.totalled is not None:
            return "\n".join([*self._posts(report.items), *self.summary(report)])
        if report.command in ("run", "submit"):
            return "\n\n".join("\n".join(self.item(item)) for item in report.items)
        quiet = report.command == "score"
        shown = [item for item in report.items if not (quiet and item.result.passed)]
        rows = [line for item in shown for line in self.row(item)]
        return "\n".join([*rows, *self.summary(report)]).replace("\n\n\n", "\n\n").strip("\n")


def _input(case: Evidence) -> str:
    return clip(spell_input(case.input), 3 * _LONGEST_VALUE)


def _raw(text: str) -> str:
    """Printed text, in quotes only where its ends would otherwise be unclear."""
    text = clip(text, _LONGEST_VALUE).replace("\\", "\\\\")
    return f'"{text}"' if text != text.strip() else text or "(no output)"


def _expected(result: Result, case: Evidence) -> str:
    expected: Any = case.expected
    if isinstance(expected, str) and (result.pairings or result.wording.prints):
        return _raw(expected)
    return clip(spell(expected), _LONGEST_VALUE)


def _got(result: Result, case: Evidence) -> str:
    return _raw(case.got) if result.wording.prints else clip(case.got, _LONGEST_VALUE)


def _ends(lines: list[str]) -> list[str]:
    half = _MOST_MESSAGE_LINES // 2
    if len(lines) > _MOST_MESSAGE_LINES:
        lines = [*lines[:half], "...", *lines[-half:]]
    return [clip(line.expandtabs(4), _LONGEST_VALUE) for line in lines]
