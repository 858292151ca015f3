"""Runs a Charcoal program. Its own command would be compiled anew for each case."""

import importlib
import sys
from pathlib import Path
from types import ModuleType


def load() -> ModuleType:
    """Charcoal's `compression.py` hides the package that `lzma` needs from Python 3.14 on.

    So `lzma` is imported first, with the checkout off the path.
    """
    path = sys.path.copy()
    sys.path[:] = [each for each in path if not Path(each, "charcoal.py").exists()]
    importlib.import_module("lzma")
    sys.path[:] = path
    sys.modules.pop("compression", None)
    return importlib.import_module("charcoal")


charcoal = sys.modules.get("charcoal") or load()

if __name__ == "__main__":
    path, *literals = sys.argv[1:]
    # Charcoal takes lines of text, or else all its inputs as one list.
    inputs = f"[{','.join(literals)}]" if literals else sys.stdin.read()
    canvas = charcoal.Charcoal()
    drawn = charcoal.Run(Path(path).read_text("utf-8"), inputs, charcoal=canvas)
    if canvas.print_at_end:
        sys.stdout.write(drawn)
