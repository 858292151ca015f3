"""A Python program forked from a warm interpreter must act as it does in a real process."""

import re

import pytest

from judge.conventions.convention import Delivery, Way
from judge.execution.batch import open_batch
from judge.execution.facts import Call, Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.languages.registry import Languages
from judge.model.records import Limits

NOISY = "class A:\n def __del__(s):print('gone')\n"
AWKWARD = [
    "print(open(0).read())",
    "f=open(0);print(f.readline())",
    "print(open('/dev/stdin').read())",
    "import os;print(os.read(0,99))",
    "import sys;print(sys.stdin.buffer.read(),sys.stdin.isatty(),sys.stdout.encoding)",
    "import fileinput;print([*fileinput.input([])])",
    "while 1:print(input())",
    "print(1);exit()",
    "print(1);exit(3)",
    "exit('message')",
    "print(1);quit(True)",
    "import os;print(1);os._exit(0)",
    "import os;print(1,flush=True);os.abort()",
    "print(1);raise KeyboardInterrupt",
    "print(1);globals().clear();raise SystemExit(4)",
    "import atexit;atexit.register(print,1);atexit.register(print,2);print(3)",
    "import atexit;atexit.register(lambda:1/0);print(3)",
    "import threading,time;threading.Thread(target=lambda:time.sleep(.05)or print(2)).start()",
    "import threading,time;threading.Thread(target=time.sleep,args=[9],daemon=1).start();print(1)",
    "import threading;threading.Timer(.05,print,'a').start()",
    "from concurrent.futures import*;ThreadPoolExecutor().submit(print,1)",
    "f=open(1,'w');f.write('unflushed')",
    "f=open('/dev/stdout','w');f.write('b');print('a')",
    "import sys;sys.f=open(1,'w',closefd=False);sys.f.write('kept on a module')",
    "import sys;print(1);sys.stdout=open(1,'w',closefd=False);print(2)",
    "import sys;print(1);sys.stdout=None",
    "import sys;print(1);sys.stdout.close()",
    "import sys;sys.stdout.buffer.write(b'\\xff');sys.stdout.detach()",
    "import os;print(1);os.close(1)",
    "import ctypes;ctypes.CDLL(None).printf(b'from C')",
    NOISY + "a=A()",
    NOISY + "a=A();a.a=a",
    "class A:\n __slots__=()\n def __del__(s):print('gone')\na=A()",
    "def g():\n try:yield\n finally:print('closed')\nx=g();next(x)",
    "import weakref;s={1};r=weakref.ref(s,lambda _:print('dead'))",
    "import _weakref;s={1};r=_weakref.proxy(s,lambda _:print('dead'))",
    "import weakref;s={1};weakref.finalize(s,print,'final')",
    "def f(n):\n try:return f(n+1)\n except RecursionError:return n\nprint(f(0))",
    "import sys;sys.setrecursionlimit(10**5);f=lambda n:n and-~f(n-1);print(f(5*10**4))",
    "f=lambda:f();f()",
    "print(__file__,__name__,__spec__,__doc__,sorted(globals()),type(__builtins__))",
    "print(open(__file__).read())",
    "import sys;print(sys.argv,sys.path,sys.flags,sys._getframe().f_back,sys.orig_argv[1:])",
    "import os;print(sorted(os.environ),os.listdir(),os.getpid()==os.getpgrp())",
    "import os;print(os.dup(0),os.open('.',0),os.open('.',0))",
    "import random;random.seed(1);print(random.random())",
    "print({*'abcdefgh'},hash('a'))",
    "import os\nif os.fork():os.wait()\nprint(1)",
    "import subprocess;print(1);subprocess.run('cat')",
    "import signal;print([signal.getsignal(n)for n in(2,13,15,17)])",
    "import gc;print(gc.isenabled(),gc.get_threshold())",
    "print(1 is 1,1if 1else 2)",
    "print(1",
    "#coding:l1\nprint(len('é'))",
    "print(10**5000)",
    "help(int.conjugate)",
    "import sys;print([*sys.modules],[*sys.path_importer_cache],sys.getprofile())",
    "import sys;sys.modules['gc'];print(1)",
    "if input()=='one':exit('oops')\nprint(1)",
    "try:exit(5)\nfinally:print(1)",
    "try:exit(5)\nexcept:print(1)",
    "del __file__,__cached__;exit(6)",
    "import atexit;atexit._run_exitfuncs();exit(7)",
    "exec('print(1)');exit(8)",
]


# The fork server freezes all that Python's start-up made.
IS_FORK = "(__import__('gc').get_freeze_count()>2000)"


def events(source, warm, way="stdin"):
    """What happens to two cases. This is the only use here of the judge's inner interface."""
    solution = Solution("a.py", source.encode(), Languages().named("python"))
    with (
        Runner(solution, Limits(), Host.of(Sandbox("auto"), {})) as runner,
        open_batch(runner, Call(Delivery(Way(way)), None, 12345, 20, warm)) as batch,
    ):
        return list(batch.run([("one", 2), ("three", 4)]))


def comparable(found):
    """Addresses differ between any two processes. Without a sandbox, so does the folder."""
    return re.sub(r"0x[0-9a-f]+|golf-judge-\w+", "", repr(found))


@pytest.fixture(scope="module")
def forking():
    """Without this, a fork would agree with a real process by being one."""
    assert events(f"print({IS_FORK})", warm=True) == [[b"True\n"]] * 2
    assert events(f"print({IS_FORK})", warm=False) == [[b"False\n"]] * 2


pytestmark = pytest.mark.usefixtures("forking")


@pytest.mark.parametrize("source", AWKWARD)
def test_a_fork_and_a_real_process_agree(source):
    forked = events(source, warm=True)
    assert len(forked) == 2
    assert comparable(forked) == comparable(events(source, warm=False))


def test_arguments_reach_a_fork():
    found = events("import sys;print(sys.argv[1:])", True, "argv")
    assert found == [[b"['one', '2']\n"], [b"['three', '4']\n"]]


def test_forks_do_not_share_random_numbers():
    first, second = events("import random;print(random.random())", warm=True)
    assert first != second


def test_the_command_forks_by_default(compare):
    assert compare.run("compare", f"{READ}print((a-b)*{IS_FORK})")["verdict"] == "pass"


READ = "a=int(input());b=int(input())\n"


@pytest.mark.parametrize("words", [(), ("--no-fork",)])
@pytest.mark.parametrize("shape", [READ + "print({})", "lambda a,b:{}"])
@pytest.mark.slow
def test_dependence_on_the_hash_seed_is_caught(compare, words, shape):
    result = compare.run("compare", shape.format("(a-b)*([*{'x','y'}]>['y']or-1)"), *words)
    assert result["verdict"] == "wrong-answer"


def test_hash_seeds_derive_from_the_seed(judge):
    judge.challenge("zero", "input: {}\noutput: integer\ncases: [{input: [], expected: 0}]")
    first, again, fresh, other = (
        judge.run("zero", "print(hash('a'))", *words)
        for words in ((), (), ("--no-fork",), ("--seed", "1"))
    )
    hashes = [each["failure"]["got"] for each in (first, again, fresh, other)]
    assert hashes[0] == hashes[1] == hashes[2] != hashes[3]
    assert "depends on the hash seed" in first["notes"][0]


@pytest.mark.slow
def test_real_processes_decide_after_a_failure(compare):
    assert compare.run("compare", f"{READ}print(0 if {IS_FORK} else a-b)")["verdict"] == "pass"
    wrong_both_ways = f"{READ}print(0 if {IS_FORK} else (a-b)*(a!=10))"
    assert compare.run("compare", wrong_both_ways)["failure"]["input"] == [10, 9]


@pytest.mark.slow
def test_the_fast_path_can_be_turned_off(compare):
    source = f"{READ}print((a-b)*{IS_FORK})"
    assert compare.run("compare", source, "--no-fork")["verdict"] == "wrong-answer"


def test_a_rare_random_slip_is_not_forgiven(compare):
    source = f"import os\n{READ}print((a-b)*(os.urandom(1)[0]>7))"
    assert compare.run("compare", source, "--cases", "1500")["verdict"] == "wrong-answer"
