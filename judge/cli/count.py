"""`judge count`."""

from typing import Any

import click

from judge.cli import options as shared
from judge.languages.scoring import score
from judge.reports import as_json
from judge.reports.inert import visible
from judge.reports.phrases import count
from judge.workspace.settings import Workspace


@click.command("count", context_settings={"ignore_unknown_options": True})
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@shared.code_options
@shared.text_or_json
def count_command(files: tuple[str, ...], **options: Any) -> None:
    """Count bytes and characters, without running anything."""
    languages = Workspace().languages
    named = languages.named(options["language"]) if options["language"] else None
    scores = [
        (name, score(source, named or languages.for_extension(name)))
        for name, source in shared.sources(files, options)
    ]
    if options["report_format"] == "json":
        results = [{"solution": name, **each._asdict()} for name, each in scores]
        print(as_json.dumps({"schema": as_json.SCHEMA, "results": results}, indent=2))
        return
    for name, each in scores:
        sizes = f"{each.bytes} byte{'s' * (each.bytes != 1)}, {count(each.chars, 'character')}"
        print(f"{sizes} ({each.encoding})  {visible(name)}")
        for hint in each.hints:
            print(f"  hint: {visible(hint)}")
