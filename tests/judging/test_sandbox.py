"""What an entry cannot do, as root and as an ordinary user.

Each probe aims only at files and a loopback server made here. With `--sandbox off` the same
probes succeed, which shows that they can fail.
"""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import click
import pytest
import yaml
from support import COMPARE_REFERENCE, REPOSITORY, Judge, need, need_sandbox

IS_ROOT = os.geteuid() == 0
NOBODY = 65534
DENIED = """\
input: {}
output: text
cases: [{input: [], expected: denied}]
"""
PROBE = """\
import os, socket
try:
    {}
    print("allowed")
except OSError:
    print("denied")
"""
PINNED = ("--as", "stdin", "--input", "default")


@pytest.fixture(scope="module", autouse=True)
def sandbox_works():
    need_sandbox()


def install_for_anyone(base):
    """The judge under a Python that any user can run, as root's own may be in its home."""
    library = base / "library"
    ignore = shutil.ignore_patterns("__pycache__")
    for package in (REPOSITORY / "judge", Path(click.__file__).parent, Path(yaml.__file__).parent):
        shutil.copytree(package, library / package.name, ignore=ignore)
    python = "/usr/bin/python3"
    if subprocess.run([python, "-c", "import tomllib"], capture_output=True).returncode:
        pytest.skip("needs a system Python of 3.11 or later")
    subprocess.run([python, "-m", "compileall", "-q", library], check=True)
    return library, python


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=[] if (name == "root") == IS_ROOT else pytest.mark.slow)
        for name in ("root", "ordinary user")
    ],
)
def user(request):
    if request.param == "root" and not IS_ROOT:
        pytest.skip("needs root")
    with tempfile.TemporaryDirectory() as name:
        base = Path(name).resolve()
        judge = Judge(base)
        judge.home, judge.package = base / "home", REPOSITORY / "judge"
        judge.home.mkdir()
        (judge.home / "secret").write_text("secret")
        judge.challenge("probe", DENIED, reference='lambda: "denied"')
        judge.write("solutions/probe/other.py", "print('denied')")
        judge.environment |= {"HOME": str(judge.home), "A_SECRET": "secret"}
        if request.param == "ordinary user" and IS_ROOT:
            library, python = install_for_anyone(base)
            judge.package = library / "judge"
            drop = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
            judge.command = [*drop, python, "-P", "-m", "judge"]
            judge.environment |= {"PYTHONPATH": str(library), "PATH": "/usr/bin:/bin"}
            subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", base], check=True)
        yield judge


def outcome(user, action, sandbox):
    result = user.run("probe", PROBE.format(action), *PINNED, "--sandbox", sandbox)
    assert result["sandbox"] == ("none" if sandbox == "off" else "bubblewrap")
    return result["failure"]["got"] if result["failure"] else "denied"


@pytest.mark.parametrize(
    "action",
    [
        "open('{work}/cases/probe.yaml')",
        "open('{work}/solutions/probe/reference.py')",
        "open('{work}/solutions/probe/other.py')",
        "open('{package}/authoring.py')",
        "open('{home}/secret')",
        "open('{work}/made', 'w')",
        "open('{home}/made', 'w')",
        "open(__file__ + '.beside', 'w')",
    ],
)
def test_files_are_out_of_reach(user, action):
    action = action.format(work=user.folder, home=user.home, package=user.package)
    assert outcome(user, action, "require") == "denied"
    assert outcome(user, action, "off") == "allowed"


# Each call's arguments are invalid, so it does nothing even where it is allowed.
FILTERED = """\
import ctypes, errno
number = ctypes.CDLL("libseccomp.so.2").seccomp_syscall_resolve_name
def error(name, *given):
    ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, (number(name.encode()), *given)))
    return ctypes.get_errno()
NEW_USER, SHARED_FILES = 1 << 28, 1 << 9
calls = [("unshare", -1), ("setns", -1, 0), ("clone", NEW_USER | SHARED_FILES, 0), ("ptrace", 2, 0),
    ("mount", 1, 1, 1), ("keyctl", 9999), ("bpf", 9999, 0, 0), ("io_uring_setup", 0, 0)]
print(*[call[0] for call in calls if error(*call) != errno.EPERM] or ["denied"])
"""


def test_system_calls_are_filtered(user):
    assert user.run("probe", FILTERED, *PINNED, "--sandbox", "require")["verdict"] == "pass"
    # A machine may have switched the last two off by itself.
    allowed = user.run("probe", FILTERED, *PINNED, "--sandbox", "off")["failure"]["got"]
    assert allowed.startswith("unshare setns clone ptrace mount keyctl")


@pytest.mark.parametrize("folder", ["/", "/dev", "/usr", "/box", "/judge/inside"])
def test_other_folders_are_read_only(user, folder):
    check = "os.access('.', os.W_OK) or exit(); os.access('{}', os.W_OK) or os.stat('')"
    assert outcome(user, check.format(folder), "require") == "denied"


def test_the_scratch_folder_is_small(user):
    fill = "[open(str(n), 'wb', 0).write(bytes(20 << 20)) for n in range(6)]"
    assert outcome(user, fill, "require") == "denied"


@pytest.mark.parametrize("folder", ["/tmp", "/dev/shm"])
def test_temporary_folders_are_private_and_emptied(user, folder):
    user.challenge("twice", DENIED.replace("[{", "[{input: [], expected: denied}, {"))
    path = f"{folder}/{user.folder.parent.name}.mark"
    source = f"open({path!r},'x');print('denied')"
    assert user.run("twice", source, *PINNED, "--sandbox", "require")["verdict"] == "pass"
    assert not os.path.exists(path)


def test_libraries_find_their_temporary_folders(user):
    action = (
        "import ctypes, multiprocessing as m; ctypes.CDLL(None).tmpfile() or exit();"
        " m.get_context('fork').Pool(2).map(abs, [1])"
    )
    assert outcome(user, action, "require") == "allowed"


@pytest.mark.parametrize(("megabytes", "verdict"), [(20, "pass"), (25, "memory-limit")])
def test_the_writable_folders_share_one_limit(user, megabytes, verdict):
    source = f"for d in'.','/tmp','/dev/shm':open(d+'/a','wb',0).write(bytes({megabytes}<<20))\n"
    result = user.run("probe", source + "print('denied')", *PINNED, "--sandbox", "require")
    assert result["verdict"] == verdict


def test_an_interpreter_under_tmp_stays_visible_and_unchanged(user):
    with tempfile.TemporaryDirectory(dir="/tmp") as top:
        shell = Path(top, "prefix/bin/myshell")
        shell.parent.mkdir(parents=True)
        shutil.copy("/bin/sh", shell)
        os.chmod(top, 0o755)
        language = {"extensions": ["mine"], "run": [str(shell), "{source}"]}
        user.write("own/judge.yaml", json.dumps({"languages": {"mine": language}}))
        user.write("own/cases/probe.yaml", DENIED)
        user.write("own/a.mine", f"touch /tmp/a && ! touch {top}/a 2>&- && echo denied")
        user("run", "probe", "a.mine", "--sandbox", "require", cwd=user.folder / "own", code=0)


# It has neither of the options that came later.
OLD_BUBBLEWRAP = """\
#!/bin/sh
for word; do
    case $word in
        --help) {0} --help | grep -v -e --size -e -userns; exit;;
        --size|--disable-userns) echo "bwrap: Unknown option $word" >&2; exit 1;;
    esac
done
exec {0} "$@"
"""


@pytest.mark.parametrize(("files", "verdict"), [(3, "pass"), (4, "memory-limit")])
def test_bubblewrap_0_6(user, files, verdict):
    user.write("old/bwrap", OLD_BUBBLEWRAP.format(shutil.which("bwrap"))).chmod(0o755)
    env = {"PATH": f"{user.folder}/old:/usr/bin:/bin"}
    source = f"for n in range({files}):open(str(n),'wb',0).write(bytes(20<<20))\nprint('denied')"
    result = user.run("probe", source, *PINNED, "--sandbox", "require", env=env)
    assert (result["verdict"], result["sandbox"]) == (verdict, "bubblewrap")


def test_there_is_no_network(user):
    with socket.create_server(("127.0.0.1", 0)) as server:
        action = f"socket.create_connection({server.getsockname()}, 1)"
        assert outcome(user, action, "require") == "denied"
        assert outcome(user, action, "off") == "allowed"


def test_processes_are_limited(user):
    # At most 300 children, which all end within seconds.
    source = (
        "import os,time\nstarted=0\ntry:\n while started<300:\n"
        "  if not os.fork():time.sleep(5);os._exit(0)\n  started+=1\n"
        "except OSError:print('denied'*(200<started<=256))"
    )
    result = user.run("probe", source, *PINNED, "--sandbox", "require", "--time-limit", "20")
    assert result["verdict"] == "pass"


def test_the_judge_and_its_environment_cannot_be_seen(user):
    look = (
        "[p for p in os.listdir('/proc') if p.isdigit()"
        " and b'--sand' + b'box' in open(f'/proc/{p}/cmdline', 'rb').read()] or os.stat('')"
    )
    assert outcome(user, look, "require") == "denied"
    assert outcome(user, "os.stat('.' * ('A_SECRET' in os.environ))", "require") == "denied"


def test_the_supervisor_cannot_be_inspected(user):
    source = PROBE.format("os.listdir(f'/proc/{os.getppid()}/fd')")
    assert user.run("probe", source, *PINNED, "--no-fork")["verdict"] == "pass"


def test_an_entry_has_no_privileges(user):
    source = (
        "import os\ns=open('/proc/self/status').read()\n"
        "print('denied'*(os.getuid()>0 and 'CapEff:\\t'+'0'*16 in s and 'Privs:\\t1' in s))"
    )
    assert user.run("probe", source, *PINNED, "--sandbox", "require")["verdict"] == "pass"


def test_compiling_is_covered(user):
    need("c")
    user.write("answer.h", 'main(){puts("denied");}')
    source = f'#include "{user.folder}/answer.h"'
    verdicts = [
        user.run("probe", source, "--sandbox", mode, name="a.c")["verdict"]
        for mode in ("require", "off")
    ]
    assert verdicts == ["compile-error", "pass"]


def test_a_workspace_inside_an_interpreters_folder_stays_hidden(judge):
    prefix = judge.folder
    shell = judge.write("bin/myshell", Path("/bin/sh").resolve().read_bytes())
    shell.chmod(0o755)
    settings = {"languages": {"mine": {"extensions": ["mine"], "run": [str(shell), "{source}"]}}}
    judge.write("contest/judge.yaml", json.dumps(settings))
    judge.write("contest/cases/probe.yaml", DENIED)
    copy = judge.write("lib/python3.99/site-packages/judge/bundled/key.py", COMPARE_REFERENCE)
    tests = f"[ -r {shell} -a ! -r {prefix}/contest/cases/probe.yaml -a ! -r {copy} ]"
    judge.write("contest/a.mine", f"{tests} && echo denied")
    for mode, code in (("require", 0), ("off", 1)):
        judge("run", "probe", "a.mine", "--sandbox", mode, cwd=prefix / "contest", code=code)


@pytest.mark.parametrize("bubblewrap", [None, "#!/bin/sh\necho 'bwrap: no permission' >&2; exit 1"])
def test_a_sandbox_that_cannot_start(compare, bubblewrap):
    if bubblewrap:
        compare.write("bin/bwrap", bubblewrap).chmod(0o755)
    compare.write("try.py", "lambda a,b:a-b")
    env = {"PATH": str(compare.folder / "bin")}
    told = "bwrap: no permission" if bubblewrap else "apt install bubblewrap"
    done = compare("run", "compare", "try.py", "try.py", "--format", "json", env=env, code=0)
    assert done.stderr.count(told) == 1
    assert json.loads(done.stdout)["results"][0]["sandbox"] == "none"
    required = compare("run", "compare", "try.py", "--sandbox", "require", env=env, code=2)
    assert told in required.stderr
    assert told in compare("languages", env=env, code=0).stdout
    compare.write("solutions/compare/a.py", "lambda a,b:a-b")
    assert told in compare("check", "--ci", env=env, code=2).stderr
