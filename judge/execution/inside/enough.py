"""Tells when a solution that may never end has printed enough."""

from __future__ import annotations

import time

# Grace in which to finish the last match, and to end by itself if it is going to.
_MORE_SECONDS = 0.25
_MORE_BYTES = 1 << 16


class Enough:
    """Follows the output of one case."""

    def __init__(self, pattern: bytes, count: int) -> None:
        import re

        self.pattern = re.compile(pattern)
        self.missing = count
        self.resume = self.searched = 0
        self.next_search = 0.0
        self.reached_at: float | None = None if count else 0.0
        self.length = _MORE_BYTES
        """Once the count is reached, the most output that is wanted."""

    def ends_case(self, output: bytearray, limit: int, charged: float, *, is_spent: bool) -> bool:
        """`is_spent` says that the case has reached a limit, so there is no grace to give."""
        if self.reached_at is None:
            now = time.monotonic()
            if len(output) > self.searched and (is_spent or now >= self.next_search):
                self._search(output, limit, charged)
                # Output with no match is searched anew each time, so leave time for the pipe.
                self.next_search = now + 10 * (time.monotonic() - now)
        if self.reached_at is None:
            return False
        return is_spent or len(output) >= self.length or charged >= self.reached_at + _MORE_SECONDS

    def _search(self, output: bytearray, limit: int, charged: float) -> None:
        self.searched, missing = len(output), self.missing
        for match in self.pattern.finditer(output, self.resume, limit):
            # The last match may yet grow, so the next search finds it again.
            self.resume, self.missing = match.start(), missing
            missing -= 1
            if not missing:
                self.reached_at, self.length = charged, match.end() + _MORE_BYTES
                return
