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
    """It installs the judge and the interpreters by the very steps that the other workflow has."""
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
    """Anywhere but last, a later line could undo the rule. Git ignores a link here."""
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
        # Half a file would be left alone by the next try.
        if not isinstance(error, FileExistsError) and os.path.lexists(path):
            path.unlink()
        raise JudgeError(
            f"Cannot make {name}: {error.strerror} ({error.filename or path}). Mend that, and run"
            " `judge init` again."
        ) from None
    return True
