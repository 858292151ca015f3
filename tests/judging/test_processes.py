"""Limits and clean-up, with and without the sandbox. Every flood here ends by itself."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import need

READ = "a=int(input());b=int(input())\n"
RIGHT = READ + "print(a-b,flush=True)\n"
PINNED = ("--as", "stdin", "--input", "default", "--cases", "0")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


@pytest.fixture(params=["auto", "off", "off --no-fork"])
def mode(request):
    return ("--sandbox", *request.param.split())


def running(marker):
    """Processes with this word among their arguments."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path.parent.name] * (marker.encode() in path.read_bytes().split(b"\0"))
        except OSError:
            continue
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def seconds():
    """A length of sleep that no other process has."""
    return f"20.{random.SystemRandom().randrange(10**9)}"


def test_the_right_answer_and_then_a_sleep_is_a_timeout(compare, mode):
    source = RIGHT + "import time;time.sleep(20)"
    result = compare.run("compare", source, "--time-limit", "0.5", *mode)
    assert (result["verdict"], result["failure"]["input"]) == ("timeout", [3, 2])


BURN = "import time\ndef burn(s):\n s+=time.thread_time()\n while time.thread_time()<s:0\n"


@linux
@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("burn(.2);print(1)", "pass"),
        ("lambda n:burn(.2)or 1", "pass"),
        (
            "import os\nfor _ in[0]*30:os.fork()or os._exit(burn(.005)or 0);os.wait()\nprint(1)",
            "pass",
        ),
        ("time.sleep(.8);print(1)", "timeout"),
        ("lambda n:burn(.8)or 1", "timeout"),
    ],
    ids=["program", "function", "short children", "sleeper", "slow function"],
)
@pytest.mark.slow
def test_waiting_for_a_processor_is_not_charged(judge, source, verdict):
    cases = [{"input": [n], "expected": 1} for n in range(2)]
    judge.challenge("one", f"input: {{n: integer}}\noutput: integer\ncases: {cases}")
    core = [min(os.sched_getaffinity(0))]
    pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
    way = "function" if source.startswith("lambda") else "stdin"
    words = ("--as", way, "--input", "default", "--time-limit", "0.5", "-j", "8")
    # Rivals in sessions of their own, since the scheduler may share a core out by session.
    busy = [sys.executable, "-Sc", "import time\nt=time.time()+60\nwhile time.time()<t:0"]
    rivals = [subprocess.Popen(busy, start_new_session=True, **pinned) for _ in range(3)]
    try:
        assert judge.run("one", BURN + source, *words, **pinned)["verdict"] == verdict
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


@linux
@pytest.mark.parametrize("new_session", [False, True])
def test_a_child_that_holds_the_output_is_not_waited_for(compare, mode, new_session, seconds):
    child = f"subprocess.Popen(['sleep','{seconds}'],start_new_session={new_session})"
    result = compare.run("compare", f"{RIGHT}import subprocess;{child}", *PINNED, *mode)
    assert result["verdict"] == "pass"
    assert not running(seconds)


@linux
def test_a_functions_children_are_gone_too(compare, mode, seconds):
    source = (
        "import subprocess\n"
        f"f=lambda a,b:subprocess.Popen(['sleep','{seconds}'],start_new_session=1)and a-b"
    )
    assert compare.run("compare", source, "--cases", "0", *mode)["verdict"] == "pass"
    assert not running(seconds)


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("shape", ["{}", "def f(a,b):\n {}"])
@pytest.mark.slow
def test_printing_without_end_is_an_output_limit(compare, stream, shape):
    flood = f"for _ in range(10**5):sys.{stream}.write('x'*10**4)"
    assert compare.run("compare", "import sys\n" + shape.format(flood))["verdict"] == "output-limit"


@pytest.mark.parametrize(("extra", "verdict"), [(0, "pass"), (1, "output-limit")])
def test_the_output_limit_is_exact(compare, extra, verdict):
    source = READ + f"print(end=str(a-b).ljust({4 * 2**20 + extra}))"
    assert compare.run("compare", source, *PINNED)["verdict"] == verdict


@pytest.mark.parametrize(
    ("length", "verdict"), [(70_000, "pass"), (3_000_000, "pass"), (5_000_000, "output-limit")]
)
def test_output_is_whole_though_a_program_does_not_wait_for_its_pipe(judge, length, verdict):
    need("javascript")
    judge.challenge("end", "input: {}\noutput: integer\ncases: [{input: [], expected: 1}]")
    source = f'console.log(" ".repeat({length})+1);process.exit()'
    assert judge.run("end", source, *PINNED, name="a.js")["verdict"] == verdict


@pytest.mark.parametrize("length", [0, 700_000])
def test_reopening_the_output_loses_nothing(judge, length):
    need("bash")
    judge.challenge("end", "input: {}\noutput: integer\ncases: [{input: [], expected: 12}]")
    source = f"printf %{length}s1;echo 2 >/dev/stdout"
    assert judge.run("end", source, *PINNED, name="a.sh")["verdict"] == "pass"


@linux
@pytest.mark.parametrize(
    "source",
    [
        READ + "x=bytes(4<<30);print(a-b)",
        RIGHT + "x=bytes(4<<30)",
        "lambda a,b:bytes(4<<30)and a-b",
        RIGHT + "import mmap,time\nm=mmap.mmap(-1,700<<20)\nfor i in range(0,700<<20,4096):m[i]=1",
    ],
)
@pytest.mark.slow
def test_too_much_memory_is_a_memory_limit(compare, source):
    assert compare.run("compare", source, "--time-limit", "20")["verdict"] == "memory-limit"


@linux
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", "(a,b)=>Buffer.alloc(8e8,1)&&a-b"),
        ("a.c", "char x[800<<20];main(){memset(x,1,sizeof x);}"),
    ],
)
@pytest.mark.slow
def test_languages_that_reserve_memory_are_measured(compare, name, source):
    need(name[2:])
    result = compare.run("compare", source, "--input", "default", "--time-limit", "20", name=name)
    assert result["verdict"] == "memory-limit"


@pytest.mark.slow
def test_no_case_sees_the_last_ones_file(compare, mode):
    source = READ + "open('log','a').write('x');print((a-b)*(open('log').read()=='x'))"
    assert compare.run("compare", source, *mode)["verdict"] == "pass"


def test_without_a_sandbox_the_sources_own_folder_is_restored(compare):
    source = READ + "p=__file__+'.log';open(p,'a').write('x');print((a-b)*(open(p).read()=='x'))"
    assert compare.run("compare", source, "--sandbox", "off")["verdict"] == "pass"


@pytest.mark.parametrize("source", ["print(1)", "lambda s:1"])
def test_a_large_input_need_not_be_read(judge, source):
    case = f'- {{input: ["{"x" * 2**20}"], expected: 1}}'
    judge.challenge("big", f"input: {{s: text}}\noutput: integer\ncases:\n{case}")
    assert judge.run("big", source)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("action", "verdict"),
    [("time.sleep(20)", "timeout"), ("posix._exit(0)", "runtime-error")],
)
@pytest.mark.parametrize("at", [2500, 7000])
def test_one_bad_case_of_thousands_is_named(compare, action, verdict, at):
    hooks = "hooks = Hooks(generate=lambda rng: ((i, i + i % 3 - 1) for i in range(9000)))"
    compare.write("cases/compare.py", "from judge.authoring import Hooks\n" + hooks)
    # Past the first few thousand cases, the driver holds results back.
    source = f"import time,posix\nlambda a,b:a=={at} and {action} or a-b"
    result = compare.run("compare", source, "--cases", "9000", "--time-limit", "0.5")
    assert (result["verdict"], result["failure"]["input"][0]) == (verdict, at)


@pytest.mark.slow
def test_the_limit_is_for_each_call_and_not_for_all(compare):
    source = "import time\nlambda a,b:time.sleep(.1)or a-b"
    result = compare.run("compare", source, "--time-limit", "0.6", "--cases", "58")
    assert result["verdict"] == "pass"


@linux
def test_a_solution_that_ends_its_supervisor_never_passes(compare, mode, seconds):
    source = f"{RIGHT}import os,subprocess;subprocess.Popen(['sleep','{seconds}'])\n"
    source += "os.kill(os.getppid(),9)"
    assert compare.run("compare", source, *PINNED, *mode)["verdict"] == "runtime-error"
    wait_until(lambda: not running(seconds))


def test_a_function_that_answers_out_of_turn_never_passes(compare):
    source = "import os\nlambda a,b:os.write(4,b'%d\\n'%(a-b))and a-b"
    assert compare.run("compare", source)["failure"]


@linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command", [("run",), ("submit", "--author", "a")])
def test_an_interrupt_leaves_nothing_behind(compare, mode, number, command, seconds):
    compare.write("try.py", f"import subprocess;subprocess.run(['sleep','{seconds}'])")
    words = (*command, "compare", "try.py", "--as", "stdin", "--input", "default", *mode)
    with compare.start(*words) as process:
        wait_until(lambda: running(seconds))
        process.send_signal(number)
        _, stderr = process.communicate(timeout=15)
    assert process.returncode == 130
    assert all("no sandbox" in line for line in stderr.strip().splitlines())
    assert not running(seconds)
    assert not os.listdir(compare.temporary)
    assert os.listdir(compare.folder / "solutions/compare") == ["reference.py"]


@linux
def test_a_killed_judge_takes_its_solutions_with_it(compare, mode, seconds):
    compare.write("try.py", f"import subprocess;subprocess.run(['sleep','{seconds}'])")
    with compare.start("run", "compare", "try.py", *PINNED, "--time-limit", "30", *mode) as process:
        wait_until(lambda: running(seconds))
        sleepers = running(seconds)
        process.kill()
    began = time.monotonic()
    wait_until(lambda: not set(sleepers) & set(running(seconds)))
    # Sooner than the sleep could have ended by itself.
    assert time.monotonic() - began < 15


def test_a_hang_does_not_hide_an_earlier_wrong_answer(judge):
    hooks = "from judge.authoring import *\nhooks=Hooks(generate=lambda r:zip(range(9000)))"
    judge.challenge("double", "input: {n: integer}\noutput: integer", hooks, "f=lambda n:2*n")
    source = "import time\nlambda n:n==4200and time.sleep(20)or 2*n+(n==4100)"
    result = judge.run("double", source, "--cases", "4500", "--time-limit", "0.5")
    assert (result["verdict"], result["failure"]["input"]) == ("wrong-answer", [4100])


@pytest.mark.slow
def test_limits_are_for_a_case_and_not_for_all_that_are_sent(judge):
    hooks = "from judge.authoring import *\n"
    hooks += "hooks=Hooks(generate=lambda r:(('x'*(n+10**6),)for n in range(400)),cases=400)"
    case_file = "input: {s: text}\noutput: integer\nlimits: {memory: 64}"
    judge.challenge("size", case_file, hooks, "f=lambda s:len(s)")
    assert judge.run("size", "len")["verdict"] == "pass"
    assert judge.run("size", "lambda s:len(s)-(len(s)==1000033)")["cases"]["run"] == 34
