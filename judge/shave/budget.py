"""How long a search may go on."""

import threading
import time


class Budget:
    """In candidates, which is repeatable, or in seconds, or both. `halt` ends it at once."""

    def __init__(self, seconds: float | None, candidates: int | None) -> None:
        self.seconds, self.candidates = seconds, candidates
        self.tried = 0
        self.halt = threading.Event()
        self._began = time.monotonic()
        self._has_ended = False

    def end(self) -> None:
        """As if it were all spent."""
        self._has_ended = True

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def spent(self) -> float:
        """As a share of the whole."""
        by_time = self.elapsed / self.seconds if self.seconds else 0
        return max(by_time, self.tried / self.candidates if self.candidates else 0)

    def has_reached(self, share: float) -> bool:
        return self._has_ended or self.halt.is_set() or self.spent >= share

    def is_late(self, share: float) -> bool:
        """Whether to stop even in the middle of a lot, which a count of candidates never does."""
        return self.halt.is_set() or bool(self.seconds and self.elapsed >= share * self.seconds)
