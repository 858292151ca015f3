"""Work on several threads, with results in order so that `-j` never changes a report."""

import itertools
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from judge.execution.host import Host
from judge.execution.worker import Abandon, never

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress = Callable[[int, int], None]
"""Is told how many items are done, and how many there are."""


def in_order(
    work: Callable[[Item, Abandon], Outcome],
    items: Iterable[Item],
    jobs: int,
    ahead: int | None = None,
    on_abort: Callable[[], object] = never,
    abandoned: Abandon = never,
) -> Generator[Outcome, None, None]:
    """`work` is also given a function that says whether its result has been abandoned.

    Items are taken only a little ahead of the results, so memory stays flat.
    """
    closed = threading.Event()
    pending: deque[Future[Outcome]] = deque()
    executor = ThreadPoolExecutor(jobs)
    try:
        for item in items:
            pending.append(executor.submit(work, item, lambda: closed.is_set() or abandoned()))
            if len(pending) > (ahead or 3 * jobs):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BaseException:
        on_abort()
        raise
    finally:
        closed.set()
        executor.shutdown(cancel_futures=True)


def map_all(
    work: Callable[[Item], Outcome], items: Sequence[Item], host: Host, progress: Progress | None
) -> list[Outcome]:
    """For a command's whole job. An error or an interrupt stops every process of the host."""
    finished = itertools.count(1)

    def counted(item: Item, _: Abandon) -> Outcome:
        outcome = work(item)
        if progress:
            progress(next(finished), len(items))
        return outcome

    # One more thread than cores, so that no core is idle while the judge loads or compares.
    return list(in_order(counted, items, host.jobs + 1, len(items), host.stop.set))
