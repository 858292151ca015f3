"""Types a source's keys into Vim, with standard input in the buffer, and prints what is left."""

import os
import subprocess
import sys
from pathlib import Path

# A character of private use. It ends the session, whatever the source has mapped `:` to.
_SAVE = "\uf8ff"
# Vim is told that the terminal sends these for keys that have no byte. notation.py writes them.
_KEYS = {"Left": "⇠", "Right": "⇢", "Up": "⇡", "Down": "⇣", "Home": "⇱", "End": "⇲", "Del": "⌦"}
# Back to normal mode, without finishing any command. The first try may be taken literally.
_STOP = "\x1c\x0e" * 2
_SETTINGS = [
    "set nomore noesckeys nofsync encoding=utf-8",
    *(f"set <{key}>={symbol}" for key, symbol in (_KEYS | {"F12": _SAVE}).items()),
    # There is nobody to read a message, so Vim need not pause after one.
    "silent! call test_override('ui_delay', 1)",
    "nnoremap <F12> :call writefile(getline(1, '$'), $ANSWER) <Bar> qall!<CR>",
]


def main(vim: str, source: str) -> int:
    buffer = Path(os.environ["TMPDIR"], "buffer")
    buffer.write_bytes(sys.stdin.buffer.read())
    keys = Path(source).read_bytes().replace(b"\n", b"\r")
    # The keys come through a pipe, since a quine could read a file of them.
    reading, writing = os.pipe()
    options = ["-Nn", "-u", "NONE", "-i", "NONE", "-T", "dumb", "--not-a-term"]
    with subprocess.Popen(
        [vim, *options, "--cmd", " | ".join(_SETTINGS), "-s", f"/dev/fd/{reading}", buffer],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=[reading],
        env=os.environ | {"ANSWER": str(buffer)},
    ) as editor:
        os.close(reading)
        with open(writing, "wb") as keyboard:
            keyboard.write(keys + (_STOP + _SAVE).encode())
    if not editor.returncode:
        sys.stdout.buffer.write(buffer.read_bytes().removesuffix(b"\n"))
    return editor.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
