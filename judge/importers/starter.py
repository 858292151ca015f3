"""The small working challenges that `judge new` writes. Each kind is a file in `kinds/`."""

import json
import os
from pathlib import Path

from judge.challenge.casefile import SCHEMA
from judge.importers import placing
from judge.model import documents
from judge.model.documents import Node
from judge.model.errors import JudgeError

DEFAULT_KIND = "plain"
_KINDS = Path(__file__).with_name("kinds")
_KEYS = ("summary", "example", "case-file", "hooks-for", "hooks", "reference", "wrong")
# A copy in the workspace, so that editors find it on any machine and with no network.
_SCHEMA_COPY = f".{SCHEMA.name}"


def kinds() -> list[str]:
    return sorted(
        (path.stem for path in _KINDS.glob("*.yaml")), key=lambda x: (x != DEFAULT_KIND, x)
    )


def _read(kind: str) -> dict[str, Node]:
    return documents.load(_KINDS / f"{kind}.yaml").fields("a kind", _KEYS)


def summary(kind: str) -> str:
    return _read(kind)["summary"].text()


def example(kind: str) -> str:
    """A solution that passes, in the language of references."""
    return _read(kind)["example"].text()


def _files(root: Path, name: str, kind: str) -> dict[Path, tuple[str, str]]:
    """Each file's content, and what it is for."""
    keys, cases, solutions = _read(kind), root / "cases", root / "solutions" / name
    title = json.dumps(name, ensure_ascii=False)
    head = f"# yaml-language-server: $schema={_SCHEMA_COPY}\ntitle: {title}\n"
    files = {
        cases / f"{name}.yaml": (head + keys["case-file"].text(), "the statement and the rules")
    }
    if "hooks" in keys:
        files[cases / f"{name}.py"] = (keys["hooks"].text(), keys["hooks-for"].text())
    if "reference" in keys:
        files[solutions / "reference.py"] = (keys["reference"].text(), "the answer key")
    for stem, node in keys["wrong"].fields("wrong solutions", None).items():
        wrong, path = node.fields("a wrong solution", ("why", "source")), solutions / "wrong" / stem
        record = f"version: 1\nverdict: wrong-answer\nwhy: {wrong['why'].text()}\n"
        files[path.with_suffix(".py")] = (wrong["source"].text(), "a mistake that must be caught")
        files[path.with_suffix(".py.yaml")] = (record, "the verdict that it must get")
    return files


def create(root: Path, name: str, kind: str = DEFAULT_KIND) -> dict[Path, str]:
    """Writes the challenge, and returns what each file is for."""
    files, schema = _files(root, placing.require_name(name), kind), root / "cases" / _SCHEMA_COPY
    for path in [*placing.taken(root, [name]), *filter(os.path.lexists, files)]:
        raise JudgeError(
            f"{os.path.relpath(path)} exists already, so nothing was written. Choose another name."
        )
    if not os.path.lexists(schema):
        files[schema] = (SCHEMA.read_text("utf-8"), "the schema, for editors")
    with placing.all_or_none(root) as write:
        # The case file goes last, since it makes the challenge visible.
        for path, (content, _) in reversed(files.items()):
            write(path, content.encode())
    return {path: purpose for path, (_, purpose) in files.items()}
