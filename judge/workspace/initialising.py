"""Makes a folder a workspace. A file that is already there is never changed."""

import os
from pathlib import Path
from typing import NamedTuple

from judge.model.errors import JudgeError
from judge.model.files import write_durably
from judge.workspace.settings import MARKER

WORKFLOW = ".github/workflows/judge.yml"
PAGES_WORKFLOW = ".github/workflows/pages.yml"
_TEMPLATES = Path(__file__).with_name("templates")
_ATTRIBUTES, _INNER_ATTRIBUTES = ".gitattributes", "solutions/.gitattributes"


class Setup(NamedTuple):
    made: dict[str, bool]
    """For each file, whether it was made or left alone."""
    warnings: list[str]


def _pages_workflow() -> bytes:
    """Reuses the other workflow's steps for installing the judge and the interpreters."""
    steps = (_TEMPLATES / "workflow.yml").read_bytes()
    start = steps.index(b"      - uses: actions/setup-python")
    end = steps.index(b"      - name: Judge the request's entries")
    return (_TEMPLATES / "pages.yml").read_bytes().replace(b"      # INSTALL\n", steps[start:end])


def initialise(root: Path, *, with_pages: bool = False) -> Setup:
    rules = (_TEMPLATES / "gitattributes").read_bytes()
    contents = {
        MARKER: (_TEMPLATES / "settings.yaml").read_bytes(),
        _ATTRIBUTES: rules,
        WORKFLOW: (_TEMPLATES / "workflow.yml").read_bytes(),
    }
    contents |= {PAGES_WORKFLOW: _pages_workflow()} if with_pages else {}
    made = {name: _create(root, name, content) for name, content in contents.items()}
    warnings = []
    if not _ends_with_rule(root / _ATTRIBUTES, rules):
        # Git prefers the attributes that are nearest to a file.
        rules = rules.replace(b"solutions/**", b"*")
        made[_INNER_ATTRIBUTES] = _create(root, _INNER_ATTRIBUTES, rules)
        if not _ends_with_rule(root / _INNER_ATTRIBUTES, rules):
            warnings.append(
                f"Git may rewrite entries. End {_INNER_ATTRIBUTES} with this line:"
                f" {rules.splitlines()[-1].decode()}"
            )
    top = next((each for each in (root, *root.parents) if os.path.lexists(each / ".git")), root)
    if top != root:
        warnings.append(
            f"GitHub runs only the workflows at the top of a repository, which is {top}."
            f" Move {WORKFLOW} there, and change its paths to suit."
        )
    return Setup(made, warnings)


def _ends_with_rule(path: Path, rules: bytes) -> bool:
    """Whether the rule is the last line, where no other can undo it. Git ignores a link here."""
    if path.is_symlink() or not path.is_file():
        return False
    return path.read_bytes().strip().splitlines()[-1:] == rules.splitlines()[-1:]


def _create(root: Path, name: str, content: bytes) -> bool:
    path = root / name
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_durably(path, content)
    except OSError as error:
        # Remove a half-written file, since the next `judge init` would not overwrite it.
        if not isinstance(error, FileExistsError) and os.path.lexists(path):
            path.unlink()
        raise JudgeError(
            f"Cannot make {name}: {error.strerror} ({error.filename or path}). Mend that, and run"
            " `judge init` again."
        ) from None
    return True
