"""Runs the real `judge serve` on loopback, and talks to it."""

import contextlib
import re
import subprocess
import time

import httpx
from support import need_program

DOUBLE = """\
title: Double it
statement: Give twice n.
input: {n: integer}
output: integer
cases:
  - {input: [1], expected: 2}
  - {input: [5], expected: 10}
  - {input: [-3], expected: -6}
"""
REFERENCE = "def double(n):\n    return 2 * n\n"
SHORT, LONG, WRONG = "lambda n:n*2", "lambda n:n+n+0+0", "lambda n:n+1"
FAR_OFF, LONG_AGO = "2999-01-01T00:00:00Z", "2001-01-01T00:00:00Z"


def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


def git(judge, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    command = [need_program("git"), *identity, *words]
    return subprocess.run(
        command, cwd=judge.folder, check=True, capture_output=True
    ).stdout.decode()


class Served:
    def __init__(self, judge, process, log):
        self.judge, self.process, self.log = judge, process, log
        self.announced = process.stdout.readline()
        found = re.search(r"(http://127.0.0.1:\d+/)#?(\S*)", self.announced)
        assert found, log.read_text()
        self.address = found[1]
        self.tokens = {"owner": found[2]}
        self.client = httpx.Client(base_url=self.address, timeout=300, trust_env=False)

    def invite(self, author):
        link = self.judge("invite", author, code=0).stdout.strip()
        self.tokens[author] = link.partition("#")[2]
        return link

    def post(self, author, path, /, headers=None, content=None, **form):
        if author not in self.tokens:
            self.invite(author)
        headers = {"Authorization": f"Bearer {self.tokens[author]}", **(headers or {})}
        body = {"content": content} if content is not None else {"json": form}
        return self.client.post(f"api/challenges/{path}", headers=headers, **body)

    def send(self, author, path, code, /, **form):
        return self.post(author, path, **{"language": "python", "code": code, **form})

    def page(self, name):
        response = self.client.get(f"challenges/{name}.html")
        assert response.status_code == 200, self.log.read_text()
        return response.text


@contextlib.contextmanager
def serving(judge, *words, **options):
    log = judge.temporary.parent / "server.log"
    with (
        log.open("w") as errors,
        judge.start("serve", "--port", "0", *words, stderr=errors, **options) as process,
    ):
        try:
            served = Served(judge, process, log)
            with contextlib.closing(served.client):
                yield served
        finally:
            process.terminate()
    assert "Traceback" not in log.read_text(), log.read_text()


def verdict(response):
    assert response.status_code == 200, response.text
    return response.json()["results"][0]["verdict"]
