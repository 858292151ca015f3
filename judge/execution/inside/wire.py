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
# Status, exit code, index of the case, length of the output, seconds charged to the case, and
# seconds for which it waited for a processor or was stopped. Output and errors follow.
EXECUTION = struct.Struct("!BiiIff")
# The content of END: whether a function printed during the request, whether it printed while it
# loaded, and the processor seconds that the solution used during the request.
SUMMARY = struct.Struct("!??d")

READY, GREETING, LINES, RUN, BUILT, ALIVE, END = b"R", b"G", b"L", b"X", b"B", b"A", b"."
# A function's streams, if the request asks: the LENGTH of its output, the output, and its errors.
ERRORS = b"E"
# The case that is reported next never read its standard input.
UNREAD = b"U"
# What a supervisor says on standard error before it gives up.
NO_FILTER = "its system-call filter did not load"
EXITED, TIMEOUT, MEMORY, OUTPUT, PROCESSES, LOST, ENOUGH, TOO_LONG = range(8)
# What the judge may say during a dialogue, apart from None, which cancels any request.
NEW_GAME, WAITING, FINISH = range(3)


class Connection:
    def __init__(self, descriptor: int) -> None:
        # A low number suits `select`, and solutions must not inherit it.
        self.descriptor = os.dup(descriptor)
        os.close(descriptor)
        self.unsent = bytearray()

    def receive(self) -> Any:
        (length,) = LENGTH.unpack(self._read(LENGTH.size))
        return marshal.loads(self._read(length))

    def receive_descriptors(self, count: int) -> list[int]:
        """They come with one byte, right after the request that announces them."""
        import _socket

        layout = struct.Struct(f"{count}i")
        socket = _socket.socket(fileno=self.descriptor)
        try:
            _, extras, _, _ = socket.recvmsg(1, _socket.CMSG_SPACE(layout.size))
        finally:
            socket.detach()
        if not extras:
            raise EOFError
        return list(layout.unpack(extras[0][2]))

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

    def flush(self) -> None:
        while self.unsent:
            del self.unsent[: os.write(self.descriptor, self.unsent)]
