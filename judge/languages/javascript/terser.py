"""Runs terser, which parses a source and never runs it."""

import shutil
import subprocess
from collections.abc import Iterator

INSTALL = "npm install -g terser"
_SECONDS = 60
# `expression` keeps a function that has no name.
_COMPRESS = "passes=2,expression"


def is_installed() -> bool:
    return shutil.which("terser") is not None


def _run(source: str, compress: str, mangle: str) -> str:
    command = ["terser", "--ecma", "2020", "--compress", compress, "--mangle", mangle]
    try:
        # In a session of its own, Ctrl-C does not reach it.
        done = subprocess.run(
            command,
            input=source.encode(errors="surrogateescape"),
            capture_output=True,
            timeout=_SECONDS,
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return "" if done.returncode else done.stdout.decode(errors="surrogateescape").rstrip(";\n")


def minified(source: str, function: str | None) -> Iterator[str]:
    """With the function renamed, and with its name kept. Nothing, if terser cannot read it."""
    is_plain = function and function.isascii() and function.isidentifier()
    compress = f"{_COMPRESS},toplevel" + (f",top_retain='{function}'" if is_plain else "")
    for mangle in ["toplevel", *([f"toplevel,reserved=['{function}']"] if is_plain else [])]:
        if text := _run(source, compress, mangle):
            yield text
