"""Runs a Charcoal program. Its own command would be compiled anew for each case."""

import importlib
import sys
from pathlib import Path

if __name__ == "__main__":
    charcoal = importlib.import_module("charcoal")
    path, *literals = sys.argv[1:]
    # Charcoal takes lines of text, or else all its inputs as one list.
    inputs = f"[{','.join(literals)}]" if literals else sys.stdin.read()
    canvas = charcoal.Charcoal()
    drawn = charcoal.Run(Path(path).read_text("utf-8"), inputs, charcoal=canvas)
    if canvas.print_at_end:
        sys.stdout.write(drawn)
