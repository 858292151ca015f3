"""Runs terser, which parses a source and never runs it."""

import shutil
import subprocess
from collections.abc import Iterator

from judge.model.values import as_bytes, as_text

INSTALL = "npm install -g terser"
_SECONDS = 60
# `expression` keeps a function that has no name.
_COMPRESS = "passes=2,expression"


class TerserFailed(Exception):
    """The message is what terser or the system said."""


def is_installed() -> bool:
    return shutil.which("terser") is not None


def _run(source: str, compress: str, mangle: str) -> str:
    command = ["terser", "--ecma", "2020", "--compress", compress, "--mangle", mangle]
    try:
        # In a session of its own, Ctrl-C does not reach it.
        done = subprocess.run(
            command,
            input=as_bytes(source),
            capture_output=True,
            timeout=_SECONDS,
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise TerserFailed(error) from None
    if done.returncode:
        said = as_text(done.stderr).strip().partition("\n")[0]
        raise TerserFailed(f"{said:.200}" or f"exit code {done.returncode}")
    return as_text(done.stdout).rstrip(";\n")


def minified(source: str, function: str | None) -> Iterator[str]:
    """With the function renamed, and with its name kept."""
    is_plain = function and function.isascii() and function.isidentifier()
    compress = f"{_COMPRESS},toplevel" + (f",top_retain='{function}'" if is_plain else "")
    for mangle in ["toplevel", *([f"toplevel,reserved=['{function}']"] if is_plain else [])]:
        if text := _run(source, compress, mangle):
            yield text
