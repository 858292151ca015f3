"""What `judge try` prints."""

from judge.execution.facts import Solution
from judge.languages.scoring import score
from judge.model.records import Tried
from judge.reports import as_json, phrases
from judge.reports.inert import visible
from judge.reports.text import Text


def as_text(solution: Solution, tried: Tried, notes: list[str], text: Text) -> str:
    size = score(solution.source, solution.language)
    facts = [solution.name, solution.title, phrases.count(size.bytes, "byte")]
    lines = [visible("  ".join([*facts, f"{tried.seconds:.2f} s"])), *text.tried(tried)]
    lines += [text.field("note", note, "33") for note in notes]
    return "\n".join(lines + [text.field("hint", hint) for hint in size.hints])


def render_json(solution: Solution, tried: Tried, notes: list[str]) -> str:
    size = score(solution.source, solution.language)
    source = {
        "solution": solution.name,
        "language": solution.language.name,
        "flags": solution.flags,
    }
    document = {"schema": as_json.SCHEMA, "ok": not tried.ending, **source, **size._asdict()}
    return as_json.dumps(document | vars(tried) | {"notes": notes}, indent=2)
