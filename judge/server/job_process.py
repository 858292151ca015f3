"""A process that does one job after another for the server. A job is a pickled function call.

Both ends are the judge's own code: no entry can reach these pipes.
"""

import asyncio
import contextlib
import gc
import importlib
import os
import pickle
import signal
import struct
import sys
import traceback
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NoReturn, TypeVar

from judge.model.errors import JudgeError
from judge.reports.inert import visible
from judge.server.replies import Declined

T = TypeVar("T")

_LENGTH = struct.Struct("!Q")
_START = "import sys;sys.path[:]=sys.argv[1:];from judge.server.job_process import main;main()"
# A process is replaced after so many jobs, so that no cache can grow for ever.
_MOST_JOBS = 200
_CLEAN_UP_SECONDS = 15
_HOSTS_FAULT = (
    "The server could not do this. The cause may hold a secret of the contest, so it is shown only"
    " where the server was started. Tell the host."
)


def tell_host(message: str) -> None:
    print(f"Warning: {visible(message)}", file=sys.stderr, flush=True)


class JobProcess:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._jobs = 0

    async def start(self) -> asyncio.subprocess.Process:
        if not self._process or self._process.returncode is not None:
            self._jobs = 0
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-Pc", _START, *sys.path),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                # Ctrl-C is for the server, which then ends its jobs in good order.
                start_new_session=True,
            )
        return self._process

    async def do(self, job: Callable[[], T], seconds: float) -> T:
        if self._jobs >= _MOST_JOBS:
            await self.stop()
        process = await self.start()
        assert process.stdin
        assert process.stdout
        self._jobs += 1
        try:
            async with asyncio.timeout(seconds):
                process.stdin.write(_framed(job))
                await process.stdin.drain()
                (length,) = _LENGTH.unpack(await process.stdout.readexactly(_LENGTH.size))
                outcome: T | Declined = pickle.loads(await process.stdout.readexactly(length))
        except TimeoutError:
            await self.stop()
            message = f"This took over the server's limit of {seconds:g} s in all, and was stopped."
            raise Declined(message, HTTPStatus.SERVICE_UNAVAILABLE) from None
        except (asyncio.IncompleteReadError, ConnectionError):
            await self.stop()
            message = "The server was stopped before it had finished. Send this again."
            raise Declined(message, HTTPStatus.SERVICE_UNAVAILABLE) from None
        if isinstance(outcome, Declined):
            raise outcome
        return outcome

    async def stop(self) -> None:
        if not (process := self._process):
            return
        for ending in (process.terminate, process.kill):
            with contextlib.suppress(ProcessLookupError):
                ending()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _CLEAN_UP_SECONDS)
                return


def _framed(value: object) -> bytes:
    content = pickle.dumps(value)
    return _LENGTH.pack(len(content)) + content


def _outcome(job: Callable[[], Any]) -> Any:
    """Only a `Declined` tells a guest its cause. Any other error may quote a hidden case."""
    try:
        return job()
    except Declined as declined:
        return declined
    except JudgeError as error:
        tell_host(str(error))
    except Exception:
        for line in traceback.format_exc().splitlines():
            tell_host(line)
    return Declined(_HOSTS_FAULT, HTTPStatus.INTERNAL_SERVER_ERROR)


def _interrupt(*_: object) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    """Ends when the server closes the pipe, or dies."""
    jobs, outcomes = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    # A challenge's code may print.
    os.dup2(2, 1)
    os.nice(5)
    gc.set_threshold(50_000)
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError), outcomes:
        signal.signal(signal.SIGTERM, _interrupt)
        importlib.import_module("judge.server.jobs")
        while header := jobs.read(_LENGTH.size):
            job = pickle.loads(jobs.read(*_LENGTH.unpack(header)))
            outcomes.write(_framed(_outcome(job)))
            outcomes.flush()
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
