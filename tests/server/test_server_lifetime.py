"""Starting and stopping, for which each test needs a server of its own."""

import asyncio
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from server_support import DOUBLE, FAR_OFF, REFERENCE, SHORT, git, serving, until, verdict
from support import need_sandbox

from judge.server.job_process import JobProcess
from judge.server.replies import Declined

pytestmark = pytest.mark.slow


def test_with_no_sandbox_only_the_owners_code_runs(judge, tmp_path):
    mark = tmp_path / "ran"
    code = f"open({str(mark)!r},'w');f={SHORT}"
    judge.challenge("double", DOUBLE, reference=REFERENCE)
    with serving(judge, env={"PATH": ""}) as server:
        assert "No guest's code will run" in server.log.read_text()
        for action in ("run", "submit", "try", "solve"):
            response = server.send("ann", f"double/{action}", code, arguments=["1"])
            assert (response.status_code, "no sandbox" in response.text) == (503, True)
        assert not mark.exists()
        assert verdict(server.send("owner", "double/run", code)) == "pass"
        assert mark.exists()


def test_an_acknowledged_entry_and_its_link_survive_a_kill(judge):
    need_sandbox()
    judge.challenge("double", f"closes: {FAR_OFF}\n{DOUBLE}", reference=REFERENCE)
    git(judge, "init")
    with serving(judge) as killed:
        assert verdict(killed.send("ann", "double/submit", SHORT)) == "pass"
        killed.process.kill()
    assert git(judge, "show", "HEAD:solutions/double/ann.py") == SHORT
    judge("check", code=0)
    with serving(judge, "--url", "https://golf.example.invalid", "--open-reference") as server:
        assert "#" not in server.announced
        assert server.invite("bob").startswith("https://golf.example.invalid/#")
        server.tokens |= killed.tokens
        assert "authors/ann.html" in server.page("double")
        proxied = {"Host": "golf.example.invalid", "Origin": "https://golf.example.invalid"}
        assert server.post("ann", "double/solve", proxied, arguments=["4"]).status_code == 200
        assert server.post("owner", "double/solve", arguments=["4"]).status_code == 401


def test_stopping_answers_whoever_waits_and_leaves_nothing_behind(judge):
    judge.challenge("double", f"limits: {{time: 60}}\n{DOUBLE}")
    with serving(judge) as server, ThreadPoolExecutor() as pool:
        sleeping = "import time;time.sleep(50)"
        waiting = pool.submit(server.send, "owner", "double/try", sleeping)
        until(lambda: list(judge.temporary.glob("*/box/entry/*")))
        server.process.terminate()
        assert waiting.result().status_code == 503
        assert server.process.wait() == 130
    assert not list(judge.temporary.iterdir())


def test_a_bad_address_is_explained(judge):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in judge("serve", "--port", taken.getsockname()[1], code=2).stderr
    assert "is no address" in judge("serve", "--port", 0, "--url", "golf", code=2).stderr


def test_a_job_over_its_time_is_ended_and_the_next_one_runs():
    async def main():
        process = JobProcess()
        with pytest.raises(Declined, match="limit of 1 s"):
            await process.do(partial(time.sleep, 60), 1)
        assert await process.do(partial(abs, -3), 60) == 3
        await process.stop()

    asyncio.run(main())
