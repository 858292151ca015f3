"""The supervisor's answers to plain requests. Every loop here ends by itself."""

import contextlib
import os
import signal
import sys
import threading
import time
from typing import NamedTuple

import pytest

from judge.execution import pool
from judge.execution.inside import processes, wire
from judge.execution.sandbox import Sandbox
from judge.languages.toolchain import FORK_SERVER
from judge.model.records import Limits

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

BURN = "import time\ndef burn(s):\n s+=time.thread_time()\n while time.thread_time()<s:0\n"
# A driver whose requests are lines of Python, one a call.
DRIVER = """\
import os, sys
exec(sys.argv[1])
os.write(4, b"hello\\n")
for line in open(3):
    exec(line)
    os.write(1, sys.argv[2].encode())
    os.write(4, b"null\\n")
"""


class Run(NamedTuple):
    status: int
    code: int
    place: int
    output: bytes
    errors: bytes
    charged: float
    waited: float


@contextlib.contextmanager
def supervisor(sandbox="auto", files=None):
    made = pool.Pool(
        files or {}, Limits(), Sandbox(sandbox), shown=(FORK_SERVER,), reserves_memory=True
    )
    with contextlib.closing(made), made.worker() as worker:
        yield worker


@pytest.fixture(scope="module")
def worker():
    with supervisor() as worker:
        yield worker


def ask(worker, words, patience=30, **keys):
    command = [os.fsencode(word) for word in (worker.setup["python"], "-Suc", *words)]
    request = {"fresh": True, "command": command, "env": {}, "time": 20, "startup": 0} | keys
    return list(worker.ask(request, patience, lambda: False))


def program(worker, source, arguments=(), **keys):
    return ask(worker, [source], cases=[(list(arguments), b"")], warm=None, **keys)


def function(worker, calls, loading="", marker="", **keys):
    payload = "".join(f"{call}\n" for call in calls).encode()
    keys |= {"payload": payload, "count": len(calls), "marker": marker.encode()}
    return ask(worker, [DRIVER, loading, marker], **keys)


def last_run(frames):
    content = [content for kind, content in frames if kind == wire.RUN][-1]
    status, code, place, length, *times = wire.EXECUTION.unpack_from(content)
    streams = content[wire.EXECUTION.size :]
    return Run(status, code, place, streams[:length], streams[length:], *times)


def summary(frames):
    return wire.SUMMARY.unpack(frames[-1][1])


def test_sleep_is_charged_and_a_slow_case_shows_signs_of_life(worker):
    frames = program(worker, "import time;time.sleep(30)", time=3, patience=2.5)
    run = last_run(frames)
    assert run.status == wire.TIMEOUT
    assert 3 < run.charged < 4


@linux
@pytest.mark.parametrize(
    "source",
    [
        "for _ in range(3000):burn(.0003);time.sleep(.0004)",
        "import threading,hashlib,os\nos.sched_setaffinity(0,[min(os.sched_getaffinity(0))])\n"
        "for _ in range(6):threading.Thread(target=hashlib.pbkdf2_hmac,"
        "args=('sha1',b'',b'',10**7)).start()",
        "import os\nfor _ in range(500):os.fork()or os._exit(burn(.005)or 0);os.wait()",
        "import os,signal;signal.signal(17,signal.SIG_IGN)\nfor _ in range(500):\n"
        " r,w=os.pipe();os.fork()or os._exit(burn(.005)or 0);os.close(w);os.read(r,1);os.close(r)",
    ],
    ids=["naps", "own threads", "short children", "uncounted children"],
)
def test_a_solution_gets_no_free_time(worker, source):
    run = last_run(program(worker, BURN + source, time=0.6))
    assert run.status == wire.TIMEOUT
    assert run.charged > 0.6


@linux
@pytest.mark.slow
def test_a_solution_that_stops_itself_times_out(worker):
    run = last_run(program(worker, "import os;os.kill(os.getpid(),19)", time=0.2))
    assert run.status == wire.TIMEOUT
    assert run.waited > 5


@linux
@pytest.mark.parametrize("with_supervisor", [False, True])
def test_time_stopped_from_outside_is_not_charged(tmp_path, with_supervisor):
    def interrupt(pid):
        for _ in range(3000):
            if (tmp_path / "began").exists():
                break
            time.sleep(0.01)
        pids = [pid, *processes.descendants(pid)] if with_supervisor else processes.descendants(pid)
        for number, pause in ((signal.SIGSTOP, 1.5), (signal.SIGCONT, 0)):
            for each in pids:
                os.kill(each, number)
            time.sleep(pause)

    source = f"{BURN}open({str(tmp_path / 'began')!r},'w');burn(.3);time.sleep(.1)"
    with supervisor("off") as worker:
        thread = threading.Thread(target=interrupt, args=[worker._process.pid])
        thread.start()
        run = last_run(program(worker, source, time=1))
        thread.join()
    assert run.status == wire.EXITED
    assert run.waited > 1


@linux
def test_the_summary_gives_each_requests_processor_time(worker):
    assert 0.19 < summary(program(worker, BURN + "burn(.2);time.sleep(.5)"))[2] < 0.45
    assert 0.17 < summary(function(worker, ["burn(.2)"], BURN))[2] < 0.45
    assert summary(function(worker, ["0"], fresh=False))[2] < 0.1


def test_the_summary_says_when_a_function_printed(worker):
    assert summary(function(worker, ["0"]))[:2] == (False, False)
    assert summary(function(worker, ["print(1)"]))[:2] == (True, False)
    assert summary(function(worker, ["0"], "print(1)"))[:2] == (True, True)
    assert summary(function(worker, ["0"], fresh=False))[:2] == (False, True)


@pytest.mark.parametrize("marker", ["", "MARK"])
def test_a_functions_streams(worker, marker):
    calls = ["print(input());os.write(2,b'oops')", "print('x'*5000)"]
    frames = function(worker, calls, "os.write(2,b'load ')", marker, streams=True, stdin=b"in\n")
    shown = b"in\n".ljust(3000, b"x")
    assert frames[-2] == (wire.ERRORS, wire.LENGTH.pack(3000) + shown + b"load oops")
    frames = function(worker, ["0"], marker=marker, streams=True, fresh=False)
    assert frames[-2] == (wire.ERRORS, wire.LENGTH.pack(0))
    assert wire.ERRORS not in dict(function(worker, ["print(1)"], marker=marker))


def test_a_driver_that_dies_in_a_call(worker):
    frames = function(worker, ["print(1)", "print(2);os._exit(7)", "print(3)"], marker="MARK")
    assert last_run(frames)[:4] == (wire.LOST, 7, 1, b"2\n")
    assert last_run(function(worker, ["print(4)"], marker="MARK"))[:4] == (0, 0, 0, b"4\n")


@pytest.mark.parametrize(
    ("source", "status", "start"),
    [
        ("[print(n)for n in range(10**7)]", wire.ENOUGH, b"0\n1\n2\n3\n"),
        ("print(1,2,3);time.sleep(30)", wire.ENOUGH, b"1 2 3\n"),
        ("print(1,2,3);time.sleep(.05);print(4)", wire.EXITED, b"1 2 3\n4\n"),
        ("print(1,end=' 2');time.sleep(.1);print(2);time.sleep(30)", wire.TIMEOUT, b"1 22\n"),
        ("print('x'*10**7,1,2,3)", wire.OUTPUT, b"xxx"),
    ],
)
def test_enough_output_ends_a_case(worker, source, status, start):
    keys = {"enough": (rb"\d+", 3), "time": 1}
    for frames in (
        program(worker, f"import time;{source}", **keys),
        function(worker, [source], "import time", "MARK", **keys),
    ):
        run = last_run(frames)
        assert (run.status, run.output[: len(start)]) == (status, start)
        assert status == wire.OUTPUT or len(run.output) < 70_000


@pytest.mark.parametrize(("minor", "forks"), [(10, False), (14, True), (15, False)])
def test_a_python_that_is_not_tested_does_not_fork(minor, forks):
    server = f"{FORK_SERVER}/sitecustomize.py"
    disguise = f"import sys;sys.version_info=3,{minor};exec(open({server!r}).read())"
    with supervisor(files={"sitecustomize.py": disguise.encode()}) as worker:
        command = [worker.setup["python"], "-c", "import gc;print(gc.get_freeze_count()>2000)"]
        environment = {"PYTHONPATH": worker.setup["home"], "JUDGE_PRELOAD": ""}
        warm = {"command": command, "env": environment, "startup": 0}
        run = last_run(ask(worker, [], command=command, cases=[([], b"")] * 2, warm=warm))
    assert run[:4] == (wire.EXITED, 0, 1, f"{forks}\n".encode())


def test_a_python_without_memfd_create(monkeypatch):
    monkeypatch.setattr(pool, "_START", "import os;vars(os).pop('memfd_create',0);" + pool._START)
    source = "import os;print(open('/dev/stdin').read(),os.listdir())"
    with supervisor() as worker:
        frames = ask(worker, [source], cases=[([], b"longer"), ([], b"in")], warm=None)
    assert last_run(frames).output == b"in []\n"


def test_arguments_past_the_systems_limit(worker):
    run = last_run(program(worker, "0", [b"x" * 3_000_000]))
    assert run.status == wire.TOO_LONG
    assert f"{os.sysconf('SC_ARG_MAX'):,} bytes".encode() in run.errors
