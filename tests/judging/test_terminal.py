"""What only shows on a terminal or over time: colour, the progress bar, watching, completion."""

import os
import pty
import re
import select
import signal
import subprocess
import time
from pathlib import Path

import pytest


class Terminal:
    def __init__(self, judge, *words, env=None):
        self.screen = ""
        self.master, slave = pty.openpty()
        env = {"TERM": "xterm-256color", "COLUMNS": "100", **(env or {})}
        self.process = judge.start(*words, env=env, stdin=slave, stdout=slave, stderr=slave)
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def until(self, text):
        """What is written up to this text."""
        deadline = time.monotonic() + 120
        while text not in self.screen:
            assert time.monotonic() < deadline, self.screen
            if select.select([self.master], [], [], 1)[0]:
                self.screen += os.read(self.master, 1 << 16).decode(errors="replace")
        seen, _, self.screen = self.screen.partition(text)
        return seen


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal_unless_refused(compare, env, coloured):
    compare.write("try.py", "lambda a,b:a-b")
    with Terminal(compare, "run", "compare", "try.py", env=env) as terminal:
        terminal.until("PASS")
        assert ("\x1b[" in terminal.until("--output sign")) == coloured


@pytest.mark.slow
def test_a_long_run_shows_its_rate_and_time_left_only_on_a_terminal(compare):
    compare.write("try.py", "import time\nlambda a,b:time.sleep(.05)or a-b")
    with Terminal(compare, "run", "compare", "try.py", "-j", "1") as terminal:
        assert "/66" in terminal.until("cases/s")
        assert re.search("left +published: 6 of 6 right", terminal.until("PASS"))
    assert compare("run", "compare", "try.py", "-j", "1", "--sandbox=off", code=0).stderr == ""


def test_a_quick_run_imports_no_heavy_library(compare):
    compare.write("try.py", "lambda a,b:a-b")
    done = compare("run", "compare", "try.py", env={"PYTHONPROFILEIMPORTTIME": "1"}, code=0)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"rich", "jinja2", "watchfiles", "pytest", "zipfile"}


def test_watching_judges_each_save(compare):
    compare.write("solutions/compare/house.py", "lambda a,b:a-b")
    compare.write("try.py", "lambda a,b:(a-b)*(a%7!=5)")
    words = ("run", "compare", "try.py", "--watch")
    with Terminal(compare, *words, env={"NO_COLOR": "1"}) as terminal:
        first = terminal.until("Watching")
        assert "generated case" in first
        assert "+11 against the best stored (14, by house)" in first

        # As editors save: a new file moved over the old.
        compare.write("draft", "lambda a,b:(a-b)*(a%7-5>0 or a%7<5)").replace(
            compare.folder / "try.py"
        )
        second = terminal.until("Watching")
        assert "the given case" in second
        assert "+10 against the previous try" in second

        (compare.folder / "try.py").unlink()
        assert "Cannot read try.py" in terminal.until("Watching")

        compare.write("draft", "int.__sub__").replace(compare.folder / "try.py")
        third = terminal.until("Watching")
        assert "PASS" in third
        assert "-24 against the previous try, -3 against the best stored" in third

        compare.write("draft", "int.__add__").replace(compare.folder / "try.py")
        fourth = terminal.until("Watching")
        assert "+0 against the shortest pass (11)" in fourth
        assert Path(re.search(r"is kept in (\S+)", fourth)[1]).read_text() == "int.__sub__"

        terminal.process.send_signal(signal.SIGINT)
        assert terminal.process.wait(30) == 130


def test_the_shell_completes_challenge_names(compare):
    env = {"_JUDGE_COMPLETE": "bash_complete", "COMP_WORDS": "judge run sc", "COMP_CWORD": "2"}
    assert compare(env=env, code=0).stdout.split() == [
        "plain,scorecard-play",
        "plain,scorecard-winner",
    ]
    assert compare(env=env | {"COMP_WORDS": "judge show c"}).stdout.split() == ["plain,compare"]


def test_a_pass_in_markdown_is_ready_to_post(compare):
    report = compare.text("compare", "lambda a,b:a-b", "--format", "markdown", code=0)
    assert report.startswith("# Python, 14 bytes\n\n```python\nlambda a,b:a-b\n```\n")
    assert report.split("```\n")[1].startswith("\n[Try it online!](https://tio.run/##")
    assert report.count("\n") == 7


def test_a_closed_pipe_is_no_crash(judge):
    with judge.start("show", "modten", stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == ""


def test_solve_asks_for_each_argument_and_labels_the_fields(judge):
    typed = [("n (", "two"), ("n (", "2"), ("you (", "0 1, 1"), ("friend (", "[1, 1, 0]")]
    with Terminal(judge, "solve", "rps") as terminal:
        for prompt, line in typed:
            terminal.until(prompt)
            os.write(terminal.master, f"{line}\n".encode())
        terminal.until("min: 0\r\nmax: 1")
        assert terminal.process.wait() == 0
    assert judge("solve", "rps", 2, "[0,1,1]", "[1,1,0]", code=0).stdout == "[0, 1]\n"
    assert "after the name: n, you, friend" in judge("solve", "rps", code=2).stderr


def test_solve_takes_the_items_of_nested_lists_and_stops_when_the_input_ends(judge):
    with Terminal(judge, "solve", "house-of-cards") as terminal:
        terminal.until("moves (")
        os.write(terminal.master, b"Ah s Kd\nAh s Kd s Qc s\nfalse\n")
        terminal.until("in brackets")
        terminal.until("score: 10")
    with Terminal(judge, "solve", "rps") as terminal:
        terminal.until("n (")
        os.write(terminal.master, b"\x04")
        terminal.until("it ends before n")
        assert terminal.process.wait() == 2
