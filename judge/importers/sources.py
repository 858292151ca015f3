"""The names of the files that are imported."""

import os
import re
from pathlib import Path


def natural_order(name: str) -> list[tuple[str, int]]:
    """A sort key under which 2 comes before 10."""
    return [(text, int(digits or -1)) for text, digits in re.findall("([^0-9]*)([0-9]*)", name)]


def shown(path: Path) -> str:
    """The last part of a path, as text that can be stored."""
    return os.fsencode(os.path.basename(os.path.abspath(path))).decode(errors="replace")
