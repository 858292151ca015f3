"""The report for programs. Keys are only ever added."""

import json
import math
from typing import Any

from judge.model.records import Evidence, Item, Report
from judge.reports import games, phrases
from judge.reports.inert import clip, undecodable_shown

SCHEMA = 1
_LONGEST_OUTPUT = 10_000


def dumps(value: Any, indent: int | None = None) -> str:
    """Strict JSON, in ASCII, that GitHub Actions finds no command in."""
    return json.dumps(_strict(value), indent=indent).replace("##[", r"#\u0023[")


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(each) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return undecodable_shown(value) if isinstance(value, str) else value


def _evidence(case: Evidence | None) -> dict[str, Any]:
    if not case:
        return dict.fromkeys(("input", "expected", "got"))
    return {"input": case.input, "expected": case.expected, "got": clip(case.got, _LONGEST_OUTPUT)}


def _failure(item: Item) -> dict[str, Any] | None:
    if not (failure := item.result.failure):
        return None
    return _evidence(failure.case) | {
        "conflicts_with": failure.conflicts_with and _evidence(failure.conflicts_with),
        "reason": failure.reason,
        "cause": failure.cause,
        "conventions_ruled_out": failure.ruled_out,
        "printed": failure.printed,
        "stderr": failure.errors,
        "message": failure.message,
        "origin": failure.origin,
        "difference": failure.difference,
        "explanation": failure.explanation,
        "shrunk_from": failure.shrunk_from,
        "reproduce": phrases.reproduce(item),
    }


def _item(item: Item) -> dict[str, Any]:
    result, coverage = item.result, item.result.coverage
    return {
        "challenge": result.challenge,
        "solution": result.solution,
        "language": result.language,
        "verdict": result.verdict,
        "ok": item.ok,
        "role": item.role,
        "bytes": result.score.bytes,
        "claimed_bytes": item.claimed_bytes,
        "chars": result.score.chars,
        "claimed_chars": item.claimed_chars,
        "scored_by": result.scored_by,
        "encoding": result.score.encoding,
        "cases": {
            "run": coverage.run,
            "exhaustive": coverage.exhaustive,
            "seed": coverage.seed,
            "published": coverage.published,
            "generated": coverage.generated,
            "bounded": coverage.bounded,
            "failed": coverage.failed,
        },
        "games": result.games and games.as_json(result.games, phrases.replay(item)),
        "convention": result.convention.as_json(result.flags),
        "pairings": [pairing._asdict() for pairing in result.pairings],
        "sandbox": result.sandbox,
        "failure": _failure(item),
        "problems": item.problems,
        "notes": phrases.remarks(item),
        "hints": phrases.byte_hints(result),
        "change": item.change or None,
        "bytes_saved": item.saved if result.scored_by == "bytes" else None,
        "chars_saved": item.saved if result.scored_by == "chars" else None,
        "like": item.like and {"differs": item.like.differs, **vars(item.like)},
        "tried": item.tried and vars(item.tried),
    }


def render(report: Report) -> str:
    return dumps(document_of(report), indent=2)


def document_of(report: Report) -> dict[str, Any]:
    document = {
        "schema": SCHEMA,
        "ok": report.exit_code == 0,
        "results": list(map(_item, report.items)),
        "errors": report.errors,
        "notes": report.notes,
    }
    if report.totalled is not None:
        document |= {
            "total_score": sum(result.size for result in report.totalled),
            "total_bytes": sum(result.score.bytes for result in report.totalled),
            "missing": report.missing,
        }
    return document
