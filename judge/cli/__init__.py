"""Options and exit codes. This is the only package that imports Click."""

import gc
import importlib
import os
import signal
import sys
from typing import NoReturn

import click

from judge import __version__
from judge.cli import streams
from judge.model.errors import JudgeError
from judge.reports.inert import visible

# Each command's module is imported only when it is needed, since start-up time counts.
_COMMANDS = {
    "run": "run",
    "try": "trying",
    "thread": "thread",
    "list": "browse",
    "show": "browse",
    "solve": "solve",
    "play": "play",
    "count": "count",
    "languages": "languages",
    "submit": "submit",
    "record": "record",
    "shave": "shave",
    "check": "check",
    "board": "board",
    "serve": "serve",
    "invite": "invite",
    "score": "score",
    "mark": "mark",
    "init": "init",
    "new": "new",
    "audit": "audit",
    "import": "importing",
}
_INTERRUPTED, _CANNOT_JUDGE = 130, 2
_NEEDS_WSL = "On Windows, golf-judge needs WSL. Run `wsl --install`, and install it in there."


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _COMMANDS:
            return None
        module = importlib.import_module(f"judge.cli.{_COMMANDS[name]}")
        command: click.Command = getattr(module, f"{name}_command")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="golf-judge")
def cli() -> None:
    """Judge a code-golf answer: a source file, or a whole post.

    Start with `judge run QUESTION FILE`. QUESTION is a file that holds a pasted question, its
    address, or a challenge from `judge list`.

    Exit codes: 0 all is well, 1 a solution failed, 2 could not judge, 130 interrupted.
    """


def _interrupt(*_: object) -> NoReturn:
    # A second signal must not cut the clean-up short.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    raise KeyboardInterrupt


def _run() -> int:
    try:
        code = cli.main(prog_name="judge", standalone_mode=False)
        sys.stdout.flush()
        return int(code or 0)
    except click.ClickException as error:
        error.show()
        return _CANNOT_JUDGE
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except JudgeError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}." if error.filename else f"{error}."
    except Exception as error:
        if os.environ.get("GOLF_JUDGE_DEBUG"):
            raise
        # Left to Python this would exit with 1, which says that a solution failed.
        message = (
            f"The judge itself failed ({type(error).__name__}: {error}). Please report it,"
            " with the traceback that GOLF_JUDGE_DEBUG=1 shows."
        )
    print(f"Error: {visible(message)}", file=sys.stderr)
    return _CANNOT_JUDGE


def main() -> NoReturn:
    if sys.platform == "win32":
        print(f"Error: {_NEEDS_WSL}", file=sys.stderr)
        sys.exit(_CANNOT_JUDGE)
    streams.prepare()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)
    # A run makes many small objects and few cycles, and none is worth collecting at its end.
    gc.set_threshold(50_000)
    code = _run()
    gc.freeze()
    sys.exit(code)
