"""Turns `python PROGRAM` into a server that forks once a case.

Python imports this file as the last step of its start-up. Each child returns from the import, so
the interpreter itself goes on to open and run the program: `__file__`, the depth of the stack,
tracebacks, exit codes and the shutdown are the real ones.
"""

import os
import sys

_REQUESTS, _REPLIES = 3, 4
# Only these are tested against real processes. Any other Python declines, and is started afresh.
_IS_TESTED = sys.implementation.name == "cpython" and (3, 11) <= sys.version_info[:2] <= (3, 14)
if "JUDGE_PRELOAD" in os.environ and (not _IS_TESTED or "t" in sys.abiflags):
    os._exit(0)

_AT_START = set(sys.modules)

import atexit  # noqa: E402
import gc  # noqa: E402
from _weakref import ref  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

_MAIN_ID = id(vars(sys.modules["__main__"]))
# A module ends with this instruction too. `compile` would build types that slow every fork.
_RETURN = (lambda: None).__code__.co_code[-2]
# Not the streams themselves: a reference would change when shutdown flushes them.
_STREAM_IDS = (id(sys.stdout), id(sys.stderr))
_WEAK_TYPES = ("weakref.ProxyType", "weakref.CallableProxyType")
# Modules that a program must not find end up here. Shutdown never visits this frozen cycle.
_hidden: list[object] = []
_hidden.append(_hidden)
_main_frames: "list[FrameType]" = []


def _catch_main(frame: "FrameType", event: str, argument: object) -> None:
    """A profiler that lasts until the program's first instruction."""
    if id(frame.f_globals) == _MAIN_ID:
        sys.setprofile(None)
        _main_frames.append(frame)


def _has_returned() -> bool:
    """Whether the program ran to its end. An exit handler is not told the exit code."""
    if not _main_frames:
        return False
    frame = _main_frames.pop()
    return frame.f_code.co_code[frame.f_lasti] == _RETURN


def _finish(preloaded: list[str]) -> None:
    """The last exit handler. It skips the rest of shutdown only if that could show nothing."""
    same_streams = (id(sys.stdout), id(sys.stderr)) == _STREAM_IDS
    if _has_returned() and same_streams and not hasattr(sys, "last_value"):
        # Only what the program made is listed, as all else is frozen.
        kinds = set(map(type, gc.get_objects()))
        if not any(_can_act_at_shutdown(kind) for kind in kinds) and not gc.callbacks:
            try:
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)
            except (OSError, ValueError):
                pass
    if preloaded:
        _hidden.extend(sys.modules.pop(name, None) for name in preloaded)
    else:
        # Shutdown finalises the program's objects by collecting `__main__`, which is frozen.
        gc.unfreeze()


def _can_act_at_shutdown(kind: type) -> bool:
    # A new class counts too, as its instances may be hidden from the collector.
    weak = f"{kind.__module__}.{kind.__name__}" in _WEAK_TYPES
    return weak or issubclass(kind, (type, ref)) or hasattr(kind, "__del__")


def _read(length: int) -> bytes:
    data = b""
    while len(data) < length:
        data += os.read(_REQUESTS, length - len(data)) or os._exit(0)
    return data


def _stand_aside() -> None:
    """Leave the paths and the modules as they would be without this file."""
    here, *rest = os.environ.pop("PYTHONPATH").split(os.pathsep)
    if rest:
        os.environ["PYTHONPATH"] = os.pathsep.join(rest)
    sys.path.remove(here)
    sys.path_importer_cache.pop(here, None)
    _hidden.extend(sys.modules.pop(name) for name in {__name__, *sys.modules.keys() - _AT_START})
    try:
        # The installation may have a file of this name too.
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise


def _serve() -> None:
    """Returns only in a child."""
    names = os.environ.pop("JUDGE_PRELOAD").split()
    before = set(sys.modules)
    preloaded: list[str] = []
    atexit.register(_finish, preloaded)
    for name in names:
        try:
            __import__(name)
        except ImportError:
            # This only saves time. A program that needs the module meets the error itself.
            continue
    preloaded += set(sys.modules) - before
    if os.path.isabs(sys.argv[0]):
        # Python next asks whether the program is a zip file. Each fork finds the answer cached.
        sys.modules["_frozen_importlib_external"].PathFinder.find_spec("__main__", sys.argv[:1])
    has_resource = "resource" in sys.modules
    gc.collect()
    os.write(_REPLIES, b"\n")
    while True:
        arguments = _read(int.from_bytes(_read(4), "big")).split(b"\0")[:-1]
        # Each time, since waiting for the first child loads `resource`.
        gc.freeze()
        if not (pid := os.fork()):
            break
        _, status, usage = os.wait4(pid, 0)
        os.write(_REPLIES, b"%d %d %d\n" % (pid, status, usage.ru_maxrss))
    os.close(_REQUESTS)
    os.close(_REPLIES)
    os.setpgid(0, 0)
    if not has_resource:
        _hidden.append(sys.modules.pop("resource", None))
    words = list(map(os.fsdecode, arguments))
    sys.argv += words
    getattr(sys, "orig_argv", []).extend(words)


if "JUDGE_PRELOAD" in os.environ:
    _stand_aside()
    _serve()
    sys.setprofile(_catch_main)
    if __name__ not in sys.modules:
        # Python takes this to mean that there was no such file.
        raise ImportError(name=__name__)
