"""How long a search may go on."""

import contextlib
import threading
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from judge.execution.host import Host
from judge.execution.worker import Abandoned

Item = TypeVar("Item")
_BATCH_GROWTH = 8
_GRACE_SECONDS = 1


class Budget:
    """A limit in seconds from now, in candidates, or in both. Only candidates are repeatable."""

    def __init__(self, seconds: float | None, candidates: int | None = None) -> None:
        self.seconds, self.candidates = seconds, candidates
        self.tried = 0
        self.halt = threading.Event()
        """Set by Ctrl-C."""
        self.has_cut = False
        """Whether any work was left undone because the budget ran out."""
        self._began = time.monotonic()
        self._has_ended = False

    def end(self) -> None:
        """Count the whole budget as spent."""
        self._has_ended = True

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def seconds_left(self) -> float:
        assert self.seconds is not None
        return self.seconds - self.elapsed

    @property
    def spent(self) -> float:
        """As a share of the whole."""
        by_time = self.elapsed / self.seconds if self.seconds else 0
        return max(by_time, self.tried / self.candidates if self.candidates else 0)

    def is_late(self, share: float) -> bool:
        """True on a timeout or Ctrl-C. The limit on candidates applies only between batches."""
        is_timeout = self.seconds is not None and self.elapsed >= share * self.seconds
        return is_timeout or self.halt.is_set()

    def is_spent(self, share: float = 1) -> bool:
        is_spent = self._has_ended or self.is_late(share) or self.spent >= share
        self.has_cut |= is_spent
        return is_spent

    def part(self, share: float) -> "Budget":
        """A new budget, with this share of the time that is left."""
        return Budget(share * self.seconds_left)

    def batches(self, items: Sequence[Item], first: int, most: int) -> Iterator[Sequence[Item]]:
        """Growing batches while time is left, each sized to fit at the pace of the last one."""
        start, size = 0, first
        while start < len(items) and not self.is_spent():
            began = time.monotonic()
            yield items[start : start + size]
            start += size
            fitting = size * self.seconds_left / max(time.monotonic() - began, 1e-6)
            size = int(max(first, min(_BATCH_GROWTH * size, most, fitting)))

    @contextlib.contextmanager
    def enforced(self, host: Host) -> Iterator[Host]:
        """A host that stops its processes once the time is up, which also leaves the block."""
        stop = threading.Event()
        timer = threading.Timer(self.seconds_left + _GRACE_SECONDS, stop.set)
        timer.start()
        try:
            yield host._replace(stop=stop)
        except Abandoned:
            self.has_cut = True
        finally:
            timer.cancel()
