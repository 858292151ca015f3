"""Decides how much of the time that passes is a solution's own: running or asleep.

Waiting for a processor, and being stopped, are not. The clock moves only when it is ticked.
"""

from __future__ import annotations

import time

from . import usage

TICK = 0.02
# The kernel reports a wait only once it is over, and never that of a child that has gone. So time
# that is not accounted for while a thread wants to run is taken as waiting, but for this much.
_DOUBT = 3 * TICK
# Processor time is reported in steps, and so can run this far ahead.
_STEP = 0.01
# A solution that is stopped while its supervisor is not may have stopped itself.
_STOP_ALLOWANCE = 10
# A case ends at last, whatever holds it up: after so many times its limit, and a minute more.
_CEILING = 50


class Clock:
    """Started for each case. A case that ends within a tick costs no look at its threads."""

    def __init__(self) -> None:
        self.processor = 0.0
        """What the solution's processes had used at the last tick, over all cases."""
        self.start(0.0, time.monotonic())

    def start(self, limit: float, now: float) -> None:
        self.limit = limit
        self.charged = self.waited = 0.0
        self._began = self._last = now
        self._ran = self._slept = self._stopped = self._unexplained = self._watched = 0.0
        self._waits: dict[str, float] = {}
        self._own_wait: float | None = None

    def is_up(self) -> bool:
        return self.charged > self.limit or self._watched > _CEILING * self.limit + 60

    def put_off_ceiling(self) -> None:
        """For as long as the judge itself holds a case up."""
        self._watched = 0.0

    def tick(self, now: float, found: list[usage.Process], spare: int, *, is_held_up: bool) -> None:
        """`spare` is the fork server. With `is_held_up`, a pipe had the solution wait for us."""
        processor = sum(each.seconds for each in found if each.pid != spare)
        ran, self.processor = max(0.0, processor - self.processor), processor
        if now - self._began < TICK:
            return
        passed = now - self._last
        if self._last == self._began:
            # The last tick came during an earlier case.
            ran = min(ran, passed)
        self._last = now
        self._watched += min(passed, _STOP_ALLOWANCE)
        states, waits = usage.threads(found)
        waited = sum(max(0.0, wait - self._waits.get(name, 0.0)) for name, wait in waits.items())
        if waits.keys() != self._waits.keys() and any(each.hides_children for each in found):
            ran = max(ran, passed)
        self._waits = waits
        self._ran += ran
        idle = self._time_present(passed) - ran - waited
        self._unexplained = max(-_STEP, self._unexplained + idle)
        if is_held_up or usage.RUNNABLE in states:
            self._unexplained = min(self._unexplained, _DOUBT)
        elif self._unexplained > 0:
            if usage.STOPPED in states and self._stopped < _STOP_ALLOWANCE:
                self._stopped += self._unexplained
            else:
                self._slept += self._unexplained
            self._unexplained = 0.0
        # Threads that run side by side are charged once.
        self.charged = min(now - self._began, self._ran + self._slept)
        self.waited = max(0.0, now - self._began - self.charged - max(0.0, self._unexplained))

    def _time_present(self, passed: float) -> float:
        """A tick is late if we waited for a processor. Any later, and we were stopped or frozen."""
        before, self._own_wait = self._own_wait, usage.wait_of("/proc/self")
        return min(passed, 2 * TICK + (0.0 if before is None else self._own_wait - before))
