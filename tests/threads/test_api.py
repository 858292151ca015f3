"""Fetching from the Stack Exchange API."""

import os
import time

import pytest
from stack_server import ADDRESS

from judge.challenge import cache
from judge.model.errors import JudgeError
from judge.threads.addresses import read_address
from judge.threads.api import StackExchange

SPENT = {
    "error_id": 502,
    "error_name": "throttle_violation",
    "error_message": "too many requests from this IP, more requests available in 7000 seconds",
}


def site(address=ADDRESS, warnings=None, **options):
    return StackExchange(
        read_address(address), ([] if warnings is None else warnings).append, **options
    )


@pytest.mark.parametrize(
    "address",
    [
        ADDRESS,
        f"{ADDRESS}/101#101",
        f"{ADDRESS}?answertab=votes",
        "codegolf.stackexchange.com/q/77/5",
        "https://codegolf.stackexchange.com/a/101/5",
    ],
)
def test_any_address_in_a_thread_gives_its_question_with_the_credit(stack, address):
    stack.question = "<p>Hello</p>"
    question = site(address).question()
    assert (question.title, question.text) == ("Squares & more", "<p>Hello</p>")
    assert question.credit == "René, https://codegolf.stackexchange.com/q/77, CC BY-SA 4.0"


@pytest.mark.parametrize(
    "address", ["https://example.com/q/77", "codegolf.stackexchange.com/users/7"]
)
def test_another_address_is_refused(address):
    with pytest.raises(JudgeError, match="not the address of a Stack Exchange question"):
        read_address(address)


def test_every_page_is_fetched_once_and_then_cached(stack):
    stack.answers = [f"<p>{number}</p>" for number in range(250)]
    assert [answer.body for answer in site().answers()] == stack.answers
    assert len(site().answers()) == 250
    assert [query["page"] for _, query in stack.requests] == ["1", "2", "3"]
    stack.answers.append("<p>new</p>")
    assert len(site(refresh=True).answers()) == 251


def test_a_backoff_is_kept_within_a_command_and_by_the_next(stack, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", lambda seconds: waits.append((seconds, len(stack.requests))))
    stack.answers, stack.page_size, stack.extra = ["a", "b"], 1, {"backoff": 50}
    site().answers()
    stack.question, stack.extra = "c", {"backoff": 5000}
    site().question()
    assert [(round(seconds / 50), before) for seconds, before in waits] == [(1, 1), (1, 2)]
    with pytest.raises(JudgeError, match="pause of"):
        site(refresh=True).question()
    assert len(stack.requests) == 3


@pytest.mark.parametrize(
    ("fixed", "cause"),
    [
        (None, "deleted"),
        ((400, SPENT), "quota .* is spent .*7000 seconds.*GOLF_JUDGE_STACK_KEY"),
        ((400, SPENT | {"error_id": 405, "error_name": "key_required"}), "key_required"),
        ((503, b"<html>Offline</html>"), "HTTP 503"),
        ((200, b"<html>Log in</html>"), "not what the Stack Exchange API gives"),
        ((200, {"items": [{"question_id": 77}]}), "not what the Stack Exchange API gives"),
        ((200, b" " * 20_000_000), "not what the Stack Exchange API gives"),
    ],
    ids=["deleted", "quota", "other", "down", "page", "no body", "huge"],
)
def test_each_failure_names_its_cause(stack, fixed, cause):
    stack.fixed = fixed
    with pytest.raises(JudgeError, match=cause):
        site().question()


def test_with_no_network_an_old_copy_is_used_and_said(stack):
    stack.question, warnings = "old", []
    site().question()
    for path in cache.folder().glob("threads/*"):
        os.utime(path, (0, time.time() - 7200))
    stack.close()
    assert site(warnings=warnings).question().text == "old"
    assert "2 h old" in warnings[0]
    with pytest.raises(JudgeError, match=r"Cannot reach .* Check the network"):
        site().answers()


def test_a_key_is_sent_and_never_shown(stack, monkeypatch):
    monkeypatch.setenv("GOLF_JUDGE_STACK_KEY", "sesame")
    stack.fixed = (503, b"")
    with pytest.raises(JudgeError) as raised:
        site().question()
    assert stack.requests[0][1]["key"] == "sesame"
    assert "sesame" not in str(raised.value)
