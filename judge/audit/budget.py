"""An audit's time, and work that is cut to fit it."""

import contextlib
import threading
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from judge.execution.host import Host
from judge.execution.worker import Abandoned

Item = TypeVar("Item")
_GROWTH = 8
_GRACE_SECONDS = 1


class Budget:
    """Runs from when it is made."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self.has_cut = False
        """Whether it has ended any work early."""

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def is_spent(self) -> bool:
        self.has_cut |= self.left <= 0
        return self.has_cut

    def share(self, part: float) -> "Budget":
        return Budget(part * self.left)

    def paced(self, items: Sequence[Item], first: int, most: int) -> Iterator[Sequence[Item]]:
        """Growing lots, while time is left. None is larger than the last one's pace allows for."""
        start, size = 0, first
        while start < len(items) and not self.is_spent():
            began = time.monotonic()
            yield items[start : start + size]
            start += size
            fitting = size * self.left / max(time.monotonic() - began, 1e-6)
            size = int(max(first, min(_GROWTH * size, most, fitting)))

    @contextlib.contextmanager
    def enforced(self, host: Host) -> Iterator[Host]:
        """What still runs on this host just after the end is abandoned, with the whole block."""
        stop = threading.Event()
        timer = threading.Timer(self.left + _GRACE_SECONDS, stop.set)
        timer.start()
        try:
            yield host._replace(stop=stop)
        except Abandoned:
            self.has_cut = True
        finally:
            timer.cancel()
