"""Which references may have their answers cached."""

import pytest
from support import REPOSITORY

from judge.engine.purity import is_pure


def test_the_bundled_references_are_pure():
    references = list(REPOSITORY.glob("solutions/*/reference.py"))
    assert references
    assert [path for path in references if not is_pure(path.read_bytes())] == []


@pytest.mark.parametrize(
    "source",
    [
        "def f(n): return open('table.txt').read()[n]",
        "def f(n):\n from pathlib import Path\n return Path('table.txt').exists()",
        "import math, sqlite3",
        "import os.path as p",
        "from time import time",
        "from . import table",
        "from json import tool, codecs",
        "import collections; collections._sys.modules",
        "f = __import__('table').f",
        "exec(bytes.fromhex('70617373'))",
        "not Python at all",
    ],
)
def test_whatever_might_read_something_is_not(source):
    assert not is_pure(source.encode())
