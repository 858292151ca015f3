"""Who may ask how often, and whose job goes next."""

import asyncio
import contextlib
import itertools
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Generic, TypeVar

from judge.server.replies import Declined

Slot = TypeVar("Slot")


class RateLimit:
    def __init__(self, most_a_minute: int) -> None:
        self._most = most_a_minute
        self._times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=most_a_minute))

    def count(self, author: str) -> None:
        times, now = self._times[author], time.monotonic()
        if len(times) == self._most and now - times[0] < 60:
            raise Declined(
                f"You are over the limit of {self._most:,} requests a minute. Wait a little.",
                HTTPStatus.TOO_MANY_REQUESTS,
            )
        times.append(now)


@dataclass(frozen=True)
class _Waiter(Generic[Slot]):
    author: str
    turn: asyncio.Future[Slot]


class FairQueue(Generic[Slot]):
    """Lends slots. An author holds one at a time, and gets them in the order of asking.

    A free slot goes to the author who has gone longest without one.
    """

    def __init__(self, slots: Iterable[Slot], *, most_each: int, most_in_all: int) -> None:
        self._free = list(slots)
        self._most_each, self._most_in_all = most_each, most_in_all
        self._waiting: list[_Waiter[Slot]] = []
        self._holders: set[str] = set()
        self._unfinished: Counter[str] = Counter()
        self._last_served: dict[str, int] = {}
        self._clock = itertools.count(1)
        self._is_closed = False

    @contextlib.asynccontextmanager
    async def slot(self, author: str) -> AsyncIterator[Slot]:
        self._require_room(author)
        waiter: _Waiter[Slot] = _Waiter(author, asyncio.get_running_loop().create_future())
        self._waiting.append(waiter)
        self._unfinished[author] += 1
        try:
            self._deal()
            yield await asyncio.shield(waiter.turn)
        finally:
            self._unfinished[author] -= 1
            if not waiter.turn.done():
                self._waiting.remove(waiter)
            elif not waiter.turn.exception():
                self._holders.remove(author)
                self._last_served[author] = next(self._clock)
                self._free.append(waiter.turn.result())
                self._deal()

    def close(self) -> None:
        self._is_closed = True
        while self._waiting:
            self._waiting.pop().turn.set_exception(_stopping())

    def _require_room(self, author: str) -> None:
        if self._is_closed:
            raise _stopping()
        if self._unfinished[author] >= self._most_each:
            message = f"You have {self._most_each} requests in the queue. Wait for one to finish."
            raise Declined(message, HTTPStatus.TOO_MANY_REQUESTS)
        # An author's first request always has room, so that others cannot shut them out.
        if self._unfinished[author] and self._unfinished.total() >= self._most_in_all:
            message = "The queue is full. Wait for your last request to finish."
            raise Declined(message, HTTPStatus.TOO_MANY_REQUESTS)

    def _deal(self) -> None:
        while self._free and (ready := [x for x in self._waiting if x.author not in self._holders]):
            waiter = min(ready, key=lambda each: self._last_served.get(each.author, 0))
            self._waiting.remove(waiter)
            self._holders.add(waiter.author)
            # The slot that was freed last is taken, since its process is already running.
            waiter.turn.set_result(self._free.pop())


def _stopping() -> Declined:
    message = "The server is stopping, and has not done this. Send it again when it is back."
    return Declined(message, HTTPStatus.SERVICE_UNAVAILABLE)
