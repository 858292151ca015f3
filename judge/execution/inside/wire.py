"""The supervisor's side of its talk with the judge.

The judge sends marshalled requests. The supervisor, which a solution might subvert, answers only
in frames of bytes: a kind, a length and the content.
"""

from __future__ import annotations

import marshal
import os
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LENGTH = struct.Struct("!I")
FRAME = struct.Struct("!cI")
# Status, exit code, index of the case, and length of the output. Output and errors follow.
EXECUTION = struct.Struct("!BiiI")

READY, GREETING, LINES, RUN, BUILT, ALIVE, END = b"R", b"G", b"L", b"X", b"B", b"A", b"."
EXITED, TIMEOUT, MEMORY, OUTPUT, PROCESSES, LOST = range(6)


class Channel:
    def __init__(self, descriptor: int) -> None:
        # A low number suits `select`, and solutions must not inherit it.
        self.descriptor = os.dup(descriptor)
        os.close(descriptor)
        self.unsent = bytearray()

    def receive(self) -> Any:
        (length,) = LENGTH.unpack(self._read(LENGTH.size))
        return marshal.loads(self._read(length))

    def _read(self, length: int) -> bytearray:
        data = bytearray()
        while len(data) < length:
            piece = os.read(self.descriptor, min(length - len(data), 1 << 20))
            if not piece:
                raise EOFError
            data += piece
        return data

    def send(self, kind: bytes, content: bytes | bytearray = b"") -> None:
        self.unsent += FRAME.pack(kind, len(content)) + content
        if kind in (READY, END) or len(self.unsent) > 1 << 16:
            self.flush()

    def send_run(self, status: int, code: int, index: int, output: bytes, errors: bytes) -> None:
        self.send(RUN, EXECUTION.pack(status, code, index, len(output)) + output + errors)

    def flush(self) -> None:
        while self.unsent:
            del self.unsent[: os.write(self.descriptor, self.unsent)]
