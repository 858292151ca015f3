"""Turns `python PROGRAM` into a server that forks once a case.

Python imports this file as the last step of its start-up. Each child returns from the import, so
the interpreter itself goes on to open and run the program: `__file__`, the depth of the stack,
tracebacks, exit codes and the shutdown are the real ones.
"""

import atexit
import gc
import marshal
import os
import sys
from _weakref import ref

_REQUESTS, _REPLIES = 3, 4
# Not the streams themselves: a reference would change when shutdown flushes them.
_STREAM_IDS = (id(sys.stdout), id(sys.stderr))
_WEAK_TYPES = ("weakref.ProxyType", "weakref.CallableProxyType")
# Preloaded modules end up here. The cycle is frozen, so shutdown never visits them.
_hidden: list[object] = []
_hidden.append(_hidden)


def _finish(preloaded: list[str]) -> None:
    """The last exit handler. It skips the rest of shutdown only if that could show nothing."""
    main = vars(sys.modules["__main__"])
    # Python removes `__file__` when a program ends by itself, but not on `exit(code)`.
    ended_well = "__builtins__" in main and not main.keys() & {"__file__", "__cached__"}
    same_streams = (id(sys.stdout), id(sys.stderr)) == _STREAM_IDS
    if ended_well and same_streams and not hasattr(sys, "last_value"):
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


def _serve() -> None:
    here, *rest = os.environ.pop("PYTHONPATH").split(os.pathsep)
    if rest:
        os.environ["PYTHONPATH"] = os.pathsep.join(rest)
    sys.path.remove(here)
    names = os.environ.pop("JUDGE_PRELOAD").split()
    before = set(sys.modules)
    preloaded: list[str] = []
    atexit.register(_finish, preloaded)
    for name in names:
        __import__(name)
    preloaded += set(sys.modules) - before
    gc.collect()
    os.write(_REPLIES, b"\n")
    while True:
        arguments = marshal.loads(_read(int.from_bytes(_read(4), "big")))
        # Each time, since waiting for the first child loads a module.
        gc.freeze()
        if not (pid := os.fork()):
            break
        _, status, usage = os.wait4(pid, 0)
        os.write(_REPLIES, b"%d %d %d\n" % (pid, status, usage.ru_maxrss))
    os.close(_REQUESTS)
    os.close(_REPLIES)
    os.setpgid(0, 0)
    words = list(map(os.fsdecode, arguments))
    sys.argv += words
    getattr(sys, "orig_argv", []).extend(words)


if "JUDGE_PRELOAD" in os.environ:
    _serve()
