"""What `judge shave` reports, as text and as JSON."""

from judge.model.records import Report
from judge.reports import as_json, phrases
from judge.reports.inert import command_line, visible
from judge.reports.text import Text
from judge.shave.steps import Saving, Shaved

# A longer change covers most of the source, so showing it would not help.
_LONGEST_CHANGE = 44
_MARK = "*"


def notes(shaved: Shaved) -> list[str]:
    found = ["It was interrupted, so this is the best so far."] if shaved.was_interrupted else []
    found += shaved.notes
    if shaved.cases_only and any(step.rests_on_cases for step in shaved.steps):
        found.append("With --cases-only, the result may be wrong on any input but the cases.")
    return found


def _step(step: Saving, width: int) -> str:
    mark = _MARK if step.rests_on_cases else " "
    line = f"{step.size:>{width}} {-step.saved:>{width + 1}} {mark} {step.name}"
    if len(step.before + step.after) > _LONGEST_CHANGE:
        return line
    before, after = (f"`{text}`" if text else "nothing" for text in (step.before, step.after))
    return f"{line}: {before} -> {after}"


def as_text(shaved: Shaved, path: str, text: Text) -> str:
    """For an entry that passes."""
    result, steps = shaved.item.result, shaved.steps
    size = phrases.count(result.size, result.unit)
    sizes = f"{shaved.original_size:,} -> {size}" if steps else size
    heading = [result.challenge, result.solution, result.language_title, sizes]
    lines = [f"{'SHAVED' if steps else 'KEPT'}  {visible('  '.join(heading))}"]
    width = len(str(shaved.original_size))
    lines += [text.field("" if at else "steps", _step(x, width)) for at, x in enumerate(steps)]
    if any(step.rests_on_cases for step in steps):
        lines.append(text.field("", f"{_MARK} relies on the tests alone"))
    tried = phrases.count(shaved.candidates, "candidate")
    if shaved.counterexamples:
        tried += f"; new inputs undid {phrases.count(shaved.counterexamples, 'wrong step')}"
    invented = shaved.invented_inputs and phrases.count(shaved.invented_inputs, "invented input")
    lines += [
        text.field("tried", tried),
        text.field("passes", phrases.grounds(result)),
        *([text.field("agrees", f"with the original on {invented}")] if invented else []),
        text.field("pin", command_line(phrases.pin_words(result))),
        text.field("written", path if steps else f"{path}, unchanged: nothing shorter was found"),
    ]
    remarks = [*phrases.remarks(shaved.item), *notes(shaved)]
    return "\n".join(lines + [text.field("note", note, "33") for note in remarks])


def render_json(shaved: Shaved, path: str) -> str:
    """The report of `judge run` on the result, with one more key."""
    report, result = Report("shave", [shaved.item], notes=tuple(notes(shaved))), shaved.item.result
    summary = {
        "written": path if shaved.item.ok else None,
        "before": shaved.original_size,
        "after": result.size,
        "steps": [step._asdict() for step in shaved.steps],
        "candidates": shaved.candidates,
        "counterexamples": shaved.counterexamples,
        "invented_inputs": shaved.invented_inputs,
        "cases_only": shaved.cases_only,
        "interrupted": shaved.was_interrupted,
    }
    return as_json.dumps(as_json.document_of(report) | {"shave": summary}, indent=2)
