"""The rules that can be tested with no server running."""

import asyncio

import pytest
from server_support import git

from judge.server.addresses import Addresses
from judge.server.queueing import FairQueue, RateLimit
from judge.server.replies import Declined
from judge.workspace.arrivals import Arrivals


def served_order(authors, slots=1, most_each=4, most_in_all=100):
    """All ask at once. A refusal is listed as its status."""

    async def main():
        queue = FairQueue(range(slots), most_each=most_each, most_in_all=most_in_all)
        order, holding = [], []

        async def ask(author):
            try:
                async with queue.slot(author):
                    assert author not in holding
                    order.append(author)
                    holding.append(author)
                    await asyncio.sleep(0)
                    holding.remove(author)
            except Declined as declined:
                order.append(declined.status)

        await asyncio.gather(*map(ask, authors))
        return order

    return asyncio.run(main())


def test_an_author_who_has_waited_longest_goes_next():
    assert served_order("aaabbc") == [*"abcaba"]


def test_an_author_never_holds_two_slots():
    assert served_order("aaab", slots=2) == [*"abaa"]


def test_an_authors_share_of_the_queue_is_bounded():
    assert sorted(served_order("aaab", most_each=2), key=str) == [429, *"aab"]


def test_a_full_queue_still_takes_each_authors_first_request():
    assert sorted(served_order("aabbc", most_in_all=2), key=str) == [429, *"aabc"]


def test_the_rate_is_limited_for_each_author_and_minute(monkeypatch):
    limit, now = RateLimit(2), [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    for author in "aab":
        limit.count(author)
    with pytest.raises(Declined, match="2 requests a minute"):
        limit.count("a")
    now[0] = 61
    limit.count("a")


@pytest.mark.parametrize(
    ("host", "url", "header", "is_allowed"),
    [
        ("127.0.0.1", "", "localhost:80", True),
        ("127.0.0.1", "", "[::1]:80", True),
        ("127.0.0.1", "", "localhost.example.invalid", False),
        ("127.0.0.1", "", "192.0.2.1", False),
        ("127.0.0.1", "", "[", False),
        ("127.0.0.1", "", "", False),
        ("0.0.0.0", "", "192.0.2.1:80", True),
        ("0.0.0.0", "", "example.invalid", False),
        ("127.0.0.1", "https://golf.example.invalid/", "Golf.example.invalid", True),
    ],
)
def test_which_hosts_are_allowed(host, url, header, is_allowed):
    assert Addresses(host, 80, url).allows_host(header) == is_allowed


@pytest.mark.parametrize(
    ("origin", "is_allowed"),
    [
        ("http://localhost:81", True),
        ("https://golf.example.invalid", True),
        ("http://localhost:82", False),
        ("https://golf.example.invalid.other.invalid", False),
        ("null", False),
    ],
)
def test_which_origins_are_allowed(origin, is_allowed):
    addresses = Addresses("127.0.0.1", 81, "https://golf.example.invalid/team/")
    assert addresses.allows_origin(origin, "localhost:81") == is_allowed


def test_the_history_can_be_read_while_entries_are_being_committed(judge):
    def enter(name):
        judge.write(f"solutions/double/{name}.py", name)
        git(judge, "add", ".")
        git(judge, "commit", "-m", name)

    git(judge, "init")
    enter("ann")
    arrivals = Arrivals(judge.folder)
    assert len(arrivals._commits) == 1
    enter("bob")
    assert arrivals.of("solutions/double/ann.py", b"ann", None).commit.position == 0
