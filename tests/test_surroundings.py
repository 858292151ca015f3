"""The command in poor surroundings: closed streams, endless input, a full disk, Windows."""

import os
import subprocess
import sys

import pytest
from support import need_program

RUN = ["run", "compare", "-l", "python", "--cases", "0", "-e"]
RIGHT, WRONG = "lambda a,b:a-b", "lambda a,b:a>b"


def in_shell(judge, script):
    """From now on the judge is started by this script, as "$@"."""
    judge.command = [need_program("bash"), "-c", script, "bash", *judge.command]


def without_reader(judge, *words, streams=("stdout",), **options):
    """The exit code and the errors, when the streams lead to a pipe that nobody holds."""
    reading, writing = os.pipe()
    os.close(reading)
    with judge.start(*words, **dict.fromkeys(streams, writing), **options) as process:
        os.close(writing)
        try:
            errors = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    return process.returncode, errors or ""


COMMANDS = [
    ([*RUN, RIGHT], 0),
    ([*RUN, WRONG], 1),
    (["check"], 0),
    (["--help"], 0),
    (["new", "rps"], 0),
    (["show", "nothing"], 2),
]


@pytest.mark.parametrize(("words", "code"), COMMANDS)
def test_a_reader_that_has_left_changes_no_exit_code(compare, words, code):
    assert without_reader(compare, *words, streams=("stdout", "stderr"))[0] == code


@pytest.mark.parametrize(("words", "code"), COMMANDS)
def test_closed_streams_change_no_exit_code(compare, words, code):
    in_shell(compare, 'exec "$@" <&- >&- 2>&-')
    compare(*words, code=code)


def test_one_closed_stream_leaves_the_other_as_it_was(compare):
    plain = compare.command
    in_shell(compare, 'exec "$@" 2>&-')
    assert compare.json(*RUN, RIGHT, code=0)["ok"]
    assert compare("show", "nothing", code=2).stdout == ""
    compare.command = plain
    in_shell(compare, 'exec "$@" >&-')
    assert "no challenge 'nothing'" in compare("show", "nothing", code=2).stderr


def test_solve_stops_when_its_reader_has_left(compare):
    with compare.write("lines", "[1, 2]\n" * 5000 + "never reached\n").open() as lines:
        assert without_reader(compare, "solve", "compare", "--jsonl", stdin=lines) == (0, "")


def test_a_report_that_cannot_be_written_is_an_error(compare):
    in_shell(compare, 'ulimit -f 0; exec "$@" >report')
    assert compare("list", code=2).stderr == "Error: standard output: File too large.\n"


@pytest.mark.parametrize(("excess", "code"), [(0, 0), (1, 2)])
def test_solve_takes_a_line_up_to_its_limit(compare, excess, code):
    lines = "[2, 1]\n" + "[1, 2]".ljust(32 * 2**20 + excess) + "\n"
    done = compare("solve", "compare", "--jsonl", stdin=lines, code=code)
    assert done.stdout.split() == ['"greater"', '"less"'][: 2 - excess]
    assert ("Line 2 is not legal input: it is over the limit of 32 MB" in done.stderr) == excess


def test_solve_reads_no_further_than_the_limit(compare):
    with compare.write("zeros", b"").open("r+b") as zeros:
        zeros.truncate(64 * 2**20)
        with compare.start("solve", "compare", "--jsonl", stdin=zeros) as process:
            assert "32 MB" in process.communicate()[1]
        assert os.lseek(zeros.fileno(), 0, os.SEEK_CUR) < 40 * 2**20


@pytest.mark.parametrize(
    ("words", "path"),
    [
        (["board", "--html", "site"], "site/index.html"),
        (["import", "text", "double.txt"], "cases/double.yaml"),
        (["new", "mine"], "cases/.case-file.schema.json"),
    ],
)
def test_a_full_disk_names_the_file(compare, words, path):
    compare.write("double.txt", "1 -> 2\n2 -> 4\n")
    in_shell(compare, 'ulimit -f 0; exec "$@"')
    assert f"{path}: File too large." in compare(*words, code=2).stderr
    assert not (compare.folder / path).exists()
    assert not list(compare.folder.rglob("*.tmp"))


def test_windows_is_pointed_to_wsl():
    # Click is loaded first, since it would ask for the real Windows console.
    script = """
import click, runpy, signal, sys
sys.platform = "win32"
del signal.SIGHUP, signal.SIGKILL
sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios", "pwd"]))
runpy.run_module("judge", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True, text=True)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "WSL" in line
