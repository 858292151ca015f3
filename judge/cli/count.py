"""`judge count`."""

from typing import Any, NamedTuple

import click

from judge.cli import options as shared
from judge.cli import sources
from judge.languages.registry import Languages
from judge.languages.scoring import score
from judge.model.records import Score
from judge.posts import UnknownLanguage, read_post
from judge.reports import as_json
from judge.reports.inert import visible
from judge.reports.phrases import count
from judge.workspace.settings import Workspace


@click.command("count", context_settings={"ignore_unknown_options": True})
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@shared.code_options
@shared.text_or_json
def count_command(files: tuple[str, ...], **options: Any) -> None:
    """Count bytes and characters, and check a post's claim. Nothing is run."""
    languages = Workspace().languages
    counted = [
        _count(each, options, languages) for each in sources.read_all(files, options, languages)
    ]
    if options["report_format"] == "json":
        results = [
            {"solution": name, **size._asdict(), "claimed_bytes": claimed, "notes": notes}
            for name, size, claimed, notes in counted
        ]
        print(as_json.dumps({"schema": as_json.SCHEMA, "results": results}, indent=2))
        return
    for name, size, claimed, notes in counted:
        sizes = f"{size.bytes} byte{'s' * (size.bytes != 1)}, {count(size.chars, 'character')}"
        agrees = ", as claimed" if claimed == size.bytes else ""
        print(f"{sizes} ({size.encoding}){agrees}  {visible(name)}")
        for label, lines in (("note", notes), ("hint", size.hints)):
            for line in lines:
                print(f"  {label}: {visible(line)}")


class _Counted(NamedTuple):
    name: str
    size: Score
    claimed: int | None = None
    notes: tuple[str, ...] = ()


def _count(given: sources.Given, options: shared.Options, languages: Languages) -> _Counted:
    named = languages.named(options["language"]) if options["language"] else None
    if not given.is_post:
        source = sources.code_of(given.content, options)
        return _Counted(given.name, score(source, named or sources.language_of(given, languages)))
    try:
        post = read_post(given.content, given.name, languages, named)
    except UnknownLanguage as error:
        unknown = "The judge does not know its language, nor any code page that it may have."
        post = error.post._replace(notes=(*error.post.notes, unknown))
    size = score(sources.code_of(post.source, options), post.language)
    notes = (*post.notes, *sources.claim_notes(post.claimed_bytes, size.bytes))
    return _Counted(given.name, size, post.claimed_bytes, notes)
