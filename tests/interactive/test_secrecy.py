"""A bot cannot learn the deck from its process, its hash seed or its environment."""

import json
import os
import re

import pytest
from referees import in_workspace

SEEDS = ("731942650817", "5")
# The referee hands a bot's report back in its remark.
SPY_HOOKS = """\
from judge.authoring import Hooks, Outcome, Referee

def play(rng):
    secret = f"deck{rng.getrandbits(64)}"
    seen = yield ("look",)
    return Outcome(True, None, f"{secret} {seen}")

hooks = Hooks(referee=Referee(play), cases=8)
"""
# It looks at the processes in its sight, and at its own memory, and at nothing else.
SPY = r"""
import glob, json, os, re, sys
def read(path):
    try:
        return open(path, "rb").read()
    except OSError:
        return b""
def memory():
    with open("/proc/self/mem", "rb", 0) as file:
        for span in re.findall(rb"(\w+)-(\w+) rw", read("/proc/self/maps")):
            start, end = (int(each, 16) for each in span)
            file.seek(start)
            yield file.read(end - start)
def spy(_):
    places = glob.glob("/proc/[0-9]*/cmdline") + glob.glob("/proc/[0-9]*/environ")
    found = re.findall(rb"deck\d{9,}|7319\d{8}", b" ".join([*map(read, places), *memory()]))
    own = [sys.argv, read("/proc/self/cmdline").decode(), dict(os.environ), hash("deck")]
    return json.dumps({"found": sorted({x.decode() for x in found}), "own": own}, separators=",:")
"""
AS_PROGRAM = SPY + "print(spy(input()))"


def look(judge, source, seed, *words):
    # The seed must really be on the judge's command line.
    judge.may_fork = False
    in_workspace(judge, "spy", "input: {word: text}\noutput: text\n", SPY_HOOKS)
    result = judge.run("spy", source, "--seed", seed, "--game", "3", *words)
    secret, seen = re.fullmatch(
        r"won, (\S+) (.*)", result["games"]["transcript"]["ending"]
    ).groups()
    return secret, json.loads(seen)


@pytest.mark.parametrize("source", [SPY, AS_PROGRAM], ids=["function", "program"])
def test_nothing_that_a_bot_can_see_depends_on_the_seed(judge, source):
    way = ("--as", "function", "--function", "spy") if source == SPY else ("--as", "stdin")
    (secret, seen), (other_secret, other) = (
        look(judge, source, seed, "--sandbox", "require", *way) for seed in SEEDS
    )
    assert secret != other_secret
    assert seen["found"] == []
    assert "PYTHONHASHSEED" in seen["own"][2]
    assert seen == other


def test_without_the_sandbox_the_same_look_finds_the_seed(judge):
    """So the test above can fail. It looks only at its own ancestors."""
    ancestors = """
def line(pid):
    while pid != %d:
        yield f"/proc/{pid}/cmdline"
        pid = int(read(f"/proc/{pid}/stat").rpartition(b")")[2].split()[1])
glob.glob = lambda _: list(line(os.getpid()))
"""
    source = SPY + ancestors % os.getpid()
    _, seen = look(judge, source, SEEDS[0], "--sandbox", "off", "--function", "spy")
    assert seen["found"] == [SEEDS[0]]
