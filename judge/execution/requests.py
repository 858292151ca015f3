"""What a supervisor is asked, for a program's runs and for a function's calls."""

import os
from collections.abc import Sequence
from typing import Any

from judge.conventions.convention import BIGINT
from judge.conventions.shapes import Inputs
from judge.execution import payloads, rendering
from judge.execution.facts import Call
from judge.execution.runner import Runner
from judge.execution.worker import Worker
from judge.languages import toolchain

Request = dict[str, Any]
# Time for a driver's own start, beside the time that the source takes to load.
_DRIVER_START = 0.25


def of_calls(
    runner: Runner,
    worker: Worker,
    call: Call,
    inputs: Inputs,
    marker: str,
    *,
    in_bulk: bool,
    command: Sequence[str] = (),
) -> Request:
    language, signature = runner.language, call.signature
    assert signature
    request = runner.request(
        worker, command or language.functions.driver, call.hash_seed, call.time
    )
    options = [
        f"{worker.setup['home']}/{runner.source_name}",
        signature.call,
        signature.result,
        signature.wanted,
        signature.preferred,
        marker,
        str(runner.limits.output),
    ]
    if language.functions.typings:
        options.append("" if signature.typing == BIGINT else signature.typing)
    request["command"] += map(os.fsencode, options)
    if runner.ranking:
        request["env"]["JUDGE_RANKING"] = runner.ranking
    request["startup"] += _DRIVER_START
    payload = payloads.payload(inputs, signature, language, in_bulk=in_bulk and not marker)
    return request | {"payload": payload, "count": len(inputs), "marker": marker.encode()}


def of_runs(runner: Runner, worker: Worker, call: Call, inputs: Inputs) -> Request:
    language = runner.language
    special = language.running.run_with or {}
    template = next(
        (special[f] for f in runner.solution.flags if f in special), language.running.run
    )
    request = runner.request(worker, template, call.hash_seed, call.time)
    cases = [rendering.invocation(arguments, call, language) for arguments in inputs]
    may_fork = call.warm and language.running.can_fork
    warm = _fork_server(runner, worker, call, template) if may_fork else None
    return request | {"cases": cases, "warm": warm}


def _fork_server(
    runner: Runner, worker: Worker, call: Call, template: Sequence[str]
) -> Request | None:
    """How to start the process that forks once a case, in place of the command `template`."""
    running = runner.language.running
    if running.fork_server and template != running.run:
        return None
    # It has no time limit of its own, so that one server serves probes and full runs alike.
    server = runner.request(worker, running.fork_server or template, call.hash_seed, time=0)
    if running.fork_server:
        return server
    search = os.pathsep.join(filter(None, [toolchain.FORK_SERVER, server["env"].get("PYTHONPATH")]))
    server["env"] |= {"PYTHONPATH": search, "JUDGE_PRELOAD": " ".join(running.warm or ())}
    # The imports are all that such a language does to start, and they are done by now.
    return server | {"startup": 0}


def size(request: Request) -> int:
    cases = request.get("cases", [])
    return len(request.get("payload", "")) + sum(sum(map(len, [*a, b])) for a, b in cases)
