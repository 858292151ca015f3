"""A long-lived process that runs one solution for the judge, and cleans up after it."""

from __future__ import annotations

import os
import sys

from . import processes, usage, wire
from .folders import Folders
from .functions import Functions
from .programs import Programs
from .watch import Cancelled, Watch


def _filter_system_calls(*, is_required: bool) -> None:
    from . import system_calls

    try:
        system_calls.install_filter()
    except OSError as error:
        # Where the sandbox is optional, one with no filter is still far better than none.
        if is_required:
            sys.exit(f"{wire.NO_FILTER}: {error}")


def serve(channel: wire.Connection) -> None:
    setup = channel.receive()
    os.chdir(setup["scratch"])
    folders = Folders(
        setup["scratch"], setup["home"], setup["files"], setup["private"], setup["room"]
    )
    watch = Watch(channel, processes.take_charge(setup["rlimits"]), setup["limits"], folders)
    if setup["filter"]:
        _filter_system_calls(is_required=setup["filter"] == "require")
    programs, functions = Programs(watch, folders), Functions(watch, folders)
    channel.send(wire.READY)
    used = 0.0
    try:
        while True:
            request = channel.receive()
            if not isinstance(request, dict):
                # A cancellation or a note that crossed with the end of its request.
                continue
            watch.wanted = request.get("enough")
            try:
                if request["fresh"]:
                    functions.stop()
                if "payload" in request:
                    programs.stop()
                    functions.run(request)
                elif "pipes" in request:
                    from . import dialogues

                    programs.stop()
                    dialogues.run(request, watch, folders)
                else:
                    programs.run(request)
                if "built" in request:
                    programs.send_built(request["built"])
            except Cancelled:
                programs.stop()
                functions.stop()
            before, used = used, max(used, usage.processor_seconds())
            is_function = "payload" in request
            printed = is_function and functions.printed, is_function and functions.printed_loading
            channel.send(wire.END, wire.SUMMARY.pack(*printed, used - before))
    finally:
        programs.stop()
        functions.stop()


def main() -> None:
    try:
        serve(wire.Connection(int(sys.argv[1])))
    except (EOFError, ConnectionError):
        pass
    finally:
        processes.sweep()
    os._exit(0)
