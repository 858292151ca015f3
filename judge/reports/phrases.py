"""The wording that every format shares."""

import json
from collections import Counter

from judge.checkers.tally import spell_pairings
from judge.model.records import Coverage, Failure, Item, Report, Result
from judge.reports import games
from judge.reports.inert import clip, command_line


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def size(result: Result) -> str:
    score = result.score
    text = count(score.bytes, "byte")
    if result.scored_by == "chars":
        return count(score.chars, "character") + (
            f" ({text})" if score.chars != score.bytes else ""
        )
    if "code page" in score.encoding:
        return f"{text} ({score.encoding})"
    return text + (f" ({count(score.chars, 'character')})" if score.chars != score.bytes else "")


def basis(coverage: Coverage) -> str:
    """Which cases or games the verdict is based on."""
    parts = [f"{coverage.given:,} given"] if coverage.given else []
    parts += [f"{coverage.published:,} published"] if coverage.published else []
    parts += (
        [f"{coverage.generated:,} sampled (seed {coverage.seed})"] if coverage.generated else []
    )
    if coverage.exhaustive:
        bounded = "exhaustive within a bounded domain" if coverage.bounded else "exhaustive"
        parts.append(f"all {coverage.domain:,} {coverage.domain_description} ({bounded})")
    elif coverage.domain:
        parts.append(f"{coverage.domain:,} from the start of the domain")
    return " + ".join(parts) or "none"


def grounds(result: Result) -> str:
    """The cases or the games."""
    if result.games:
        return games.basis(result.games, result.coverage.seed)
    return basis(result.coverage)


def pin_words(result: Result, output: str | None = None) -> list[str]:
    """The options that pin this convention."""
    convention = result.convention
    words = [f"--flags={' '.join(result.flags)}"] if result.flags else []
    if not convention.way:
        return words
    words += ["--as", convention.way, "--input", convention.input or ""]
    words += ["--function", convention.function] if convention.function else []
    words += (
        ["--result", convention.result] if result.wording.names_result and convention.result else []
    )
    return [*words, "--output", output or convention.output or ""]


def reproduce(item: Item) -> str:
    result, failure = item.result, item.result.failure
    words = ["judge", "run", result.challenge, *(item.named or [result.solution]), *item.rerun]
    pins = pin_words(result, spell_pairings(result.pairings) if result.pinned_pairing else None)
    if failure and failure.case and failure.needs_naming:
        case = json.dumps(failure.case.input, ensure_ascii=False, separators=(",", ":"))
        pins = [*pin_words(result, spell_pairings(result.pairings)), "--case", case]
    elif result.coverage.domain:
        pins.append("--exhaustive")
    return command_line([*words, *pins])


def replay(item: Item) -> str:
    """The command that plays the game of a result's transcript again."""
    shown = item.result.games and item.result.games.transcript
    return f"{reproduce(item)} --game {shown.game}" if shown else ""


def remarks(item: Item) -> list[str]:
    result = item.result
    doubts = []
    if result.unproven and result.passed:
        doubts.append(
            f"Fewer than two cases have the outcome {', '.join(result.unproven)},"
            " so the output paired with it proves nothing."
        )
    if result.may_be_luck:
        doubts.append("The cases are too few to tell this convention from luck.")
    if result.games and result.games.is_close:
        doubts.append(games.doubt(result.games))
    return [*doubts, *result.notes, *item.notes]


def byte_hints(result: Result) -> tuple[str, ...]:
    """How to lower the score for free, which matters only once the answer is right."""
    return result.score.hints if result.passed else ()


def assumed(failure: Failure) -> str:
    """What follows the convention in a failure's report, if detection had to choose it."""
    if not failure.ruled_out:
        return ""
    others = count(failure.ruled_out, "other was", "others were")
    return f" (assumed; {others} ruled out, as --explain shows)"


def wrong_count(coverage: Coverage) -> str:
    return f"{coverage.failed:,} of {coverage.run:,} wrong" if coverage.failed else ""


def status(item: Item) -> str:
    if not item.ok:
        return "DIFFERS" if item.like and item.like.differs else "FAIL"
    if item.change == "gone":
        return "GONE"
    if item.result.is_skipped:
        return "SKIP"
    return "CAUGHT" if item.role == "wrong" else "PASS"


def change(item: Item) -> str:
    if item.saved:
        return (
            f"{count(abs(item.saved), item.result.unit)} {'saved' if item.saved > 0 else 'longer'}"
        )
    return item.change


def headline(item: Item) -> str:
    """Why an item is not ok, in one line."""
    failure = item.result.failure
    reasons = [f"{item.result.verdict}: {failure.reason}."] if failure else []
    return clip(" ".join([*reasons, *item.problems]), 1000)


def totals(report: Report) -> str:
    tally = Counter(map(status, report.items))
    parts = [f"{tally['PASS']:,} passed", f"{tally['FAIL']:,} failed"]
    parts += [f"{tally['DIFFERS']:,} differing"] if tally["DIFFERS"] else []
    parts += [count(tally["CAUGHT"], "wrong solution") + " caught"] if tally["CAUGHT"] else []
    parts += [f"{tally['SKIP']:,} skipped"] if tally["SKIP"] else []
    parts += [f"{len(report.missing):,} missing"] if report.missing else []
    parts += [count(len(report.errors), "error")] if report.errors else []
    text = ", ".join(parts)
    if report.totalled is not None:
        text += f"; the passing entries total {_total(report)}"
    return text + "."


def _total(report: Report) -> str:
    """In what each challenge ranks by: bytes, characters, or some of each."""
    sizes: Counter[str] = Counter()
    for result in report.totalled or ():
        sizes[result.unit] += result.size
    parts = [count(sizes[unit], unit) for unit in sorted(sizes)]
    if len(parts) > 1:
        return f"{sizes.total():,}: {' and '.join(parts)}"
    return parts[0] if parts else count(0, report.items[0].result.unit if report.items else "byte")
