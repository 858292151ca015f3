"""Whatever a supervisor sends, the judge gets frames that it can unpack, or knows it for lost."""

import contextlib
import math
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from judge.execution.inside import wire
from judge.execution.worker import Worker, WorkerLost

# Sends a file in pieces, and then hangs up or falls silent.
STAND_IN = """\
import _socket, sys
path, piece, ending, descriptor = sys.argv[1:]
judge = _socket.socket(fileno=int(descriptor))
with open(path, "rb") as file:
    while data := file.read(int(piece)):
        judge.sendall(data)
if ending == "hang up":
    judge.shutdown(_socket.SHUT_WR)
while judge.recv(999):
    pass
"""


def frame(kind, content=b""):
    return wire.FRAME.pack(kind, len(content)) + content


END = frame(wire.END, wire.SUMMARY.pack(False, False, 0))
small, junk = st.integers(0, 9), st.binary(max_size=30)
seconds = st.sampled_from([0, 0, 1.5, -1, math.nan, math.inf])
run = st.builds(wire.EXECUTION.pack, small, small, st.integers(-2, 2), small, seconds, seconds)
summary = st.builds(wire.SUMMARY.pack, st.booleans(), st.booleans(), seconds)
kinds = st.sampled_from([bytes([kind]) for kind in b"RGLXBAE.?"])
pieces = st.one_of(
    st.builds(frame, st.just(wire.RUN), st.builds(bytes.__add__, run, junk)),
    st.builds(frame, st.just(wire.END), summary),
    st.builds(frame, kinds, junk),
    st.builds(wire.FRAME.pack, kinds, st.integers(0, 2**32 - 1)),
    junk,
)


@pytest.fixture(scope="module")
def sending(tmp_path_factory):
    path = tmp_path_factory.mktemp("frames") / "sent"

    @contextlib.contextmanager
    def sending(data, piece=1 << 16, ending="hang up"):
        path.write_bytes(frame(wire.READY) + data)
        command = [sys.executable, "-ISc", STAND_IN, str(path), str(piece), ending]
        with contextlib.closing(Worker(command, {}, sandboxed=True)) as worker:
            worker.await_ready()
            yield worker

    return sending


@settings(max_examples=100)
@given(
    st.lists(pieces, max_size=4).map(b"".join),
    st.sampled_from([1, 7, 999]),
    st.sampled_from(["hang up", "fall silent"]),
)
@example(frame(wire.ERRORS, wire.LENGTH.pack(1)), 999, "hang up")
def test_any_bytes(sending, data, piece, ending):
    frames = []
    with sending(data + END, piece, ending) as worker:
        with contextlib.suppress(WorkerLost):
            for each in worker.ask({}, 0.05, lambda: False):
                frames.append(each)
        assert worker.lost or frames[-1][0] == wire.END
    assert (data + END).startswith(b"".join(frame(*each) for each in frames))
    for kind, content in frames:
        if kind == wire.RUN:
            status, _, place, length, *times = wire.EXECUTION.unpack_from(content)
            assert status <= wire.TOO_LONG
            assert place >= -1
            assert length <= len(content) - wire.EXECUTION.size
            assert all(0 <= each < math.inf for each in times)
        elif kind == wire.END:
            assert 0 <= wire.SUMMARY.unpack(content)[2] < math.inf
        elif kind == wire.ERRORS:
            assert wire.LENGTH.unpack_from(content)[0] <= len(content) - wire.LENGTH.size


def test_many_small_frames_and_a_large_one(sending):
    data = frame(wire.ALIVE) * 200_000 + frame(wire.BUILT, bytes(20 << 20)) + END
    with sending(data) as worker:
        assert sum(1 for _ in worker.ask({}, 30, lambda: False)) == 200_002


@pytest.mark.parametrize(("frames", "lost"), [(1000, False), (300_000, True)])
def test_a_supervisor_that_talks_on_after_a_cancellation_is_lost(sending, frames, lost):
    with sending(frame(wire.ALIVE) * frames + END) as worker:
        with contextlib.closing(worker.ask({}, 30, lambda: False)) as answer:
            next(answer)
        assert worker.lost == lost
