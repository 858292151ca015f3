"""Drops declarations, inlines variables, and names what is repeated."""

from collections import defaultdict
from collections.abc import Iterator

from judge.shave.javascript.patterns import Script, joined
from judge.variants.edits import Edit, EditKind, edit_between

_GLOBAL, _INLINED = EditKind("a declaration dropped"), EditKind("a variable inlined")
_NAMED, _MOVED = EditKind("a name for what is repeated"), EditKind("an assignment moved to its use")
_MOST_USES = 3


def _edit(script: Script, changes: dict[tuple[int, int], str], kind: EditKind) -> Edit:
    parts, done = [], 0
    for (first, end), text in sorted(changes.items()):
        parts += [script.text(done, first), text]
        done = end
    return edit_between(script.source, joined(*parts, script.text(done, len(script.words))), kind)


def _uses(script: Script, word: str, first: int, end: int) -> list[int]:
    return [at for at in range(first, end) if script.words[at] == word and script.is_variable(at)]


def _block_end(script: Script, at: int) -> int:
    """Where the innermost braces around a token close."""
    opened = (x for x in range(at, -1, -1) if script.words[x] == "{" and script.ends[x] > at)
    return next((script.ends[x] for x in opened), len(script.words))


def undeclared(script: Script) -> Iterator[Edit]:
    """Without its declaration a variable is global, so it may need a name of its own."""
    for at, word in enumerate(script.words):
        if word not in ("let", "const", "var"):
            continue
        declared = []
        for start in [
            at + 1,
            *(x for x in script.runs(at, (";", "of", "in")) if script.word(x - 1) == ","),
        ]:
            if start < len(script.words):
                declared += [
                    script.words[x] for x in range(start, script.ends[start]) if script.is_name(x)
                ]
        ends = [_block_end(script, at)]
        if script.word(at - 2) == "for" and (body := script.ends[at - 1]) < len(script.words):
            is_block = script.words[body] == "{"
            ends.append(
                script.ends[body] if is_block else max(script.runs(body, (";",)), default=body)
            )
        yield _edit(script, {(at, at + 1): ""}, _GLOBAL)
        for end in ends:
            changes = {(at, at + 1): ""}
            for old, new in zip(declared, script.spare, strict=False):
                changes |= {(use, use + 1): new for use in _uses(script, old, at, end)}
            yield _edit(script, changes, _GLOBAL)


def inlined(script: Script) -> Iterator[Edit]:
    for at, word in enumerate(script.words):
        if not (script.is_variable(at) and script.word(at + 1) == "="):
            continue
        end = max(script.runs(at + 2, (",", ";")), default=at + 2)
        value = script.text(at + 2, end)
        is_last = script.word(end) not in (",", ";")
        gone = (at - (script.word(at - 1) in (",", ";")), end) if is_last else (at, end + 1)
        later = _uses(script, word, end, _block_end(script, at))
        everywhere = [x for x in _uses(script, word, 0, len(script.words)) if not at <= x < end]
        for uses in (later, everywhere):
            for text in (value, f"({value})"):
                changes = {(use, use + 1): text for use in uses}
                yield _edit(script, changes | {gone: ""}, _INLINED)
                yield _edit(script, changes | {(at, at + 2): ""}, _INLINED)
        for use in later[:_MOST_USES]:
            for text in (f"{word}={value}", f"({word}={value})"):
                yield _edit(script, {gone: "", (use, use + 1): text}, _MOVED)
        # A call ignores a further argument, which is a free place for an assignment.
        closers = [x for x in range(end, len(script.words)) if script.words[x] == ")"]
        for close in closers[: 4 * _MOST_USES]:
            extra = f"{word}={value})" if script.word(close - 1) == "(" else f",{word}={value})"
            yield _edit(script, {gone: "", (close, close + 1): extra}, _MOVED)


def named(script: Script) -> Iterator[Edit]:
    repeated = defaultdict(list)
    for at in filter(script.starts_operand, range(len(script.words))):
        for end in script.operands(at):
            repeated[script.text(at, end)].append((at, end))
    for text, spans in repeated.items():
        if script.spare and (len(text) - 1) * len(spans) >= len(text) + 2:
            name = script.spare[0]
            changes = dict.fromkeys(spans, name)
            yield _edit(script, changes | {(0, 0): f"{name}={text};"}, _NAMED)
            for span in spans[:_MOST_USES]:
                for form in (f"{name}={text}", f"({name}={text})"):
                    yield _edit(script, changes | {span: form}, _NAMED)
