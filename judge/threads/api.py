"""Fetches posts through the Stack Exchange API, and keeps them for an hour."""

import contextlib
import hashlib
import html
import json
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from judge import __version__
from judge.challenge import cache
from judge.importers.question import Question
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE
from judge.threads.addresses import Address

_BASE = "https://api.stackexchange.com/2.3"
_BASE_VARIABLE, _KEY_VARIABLE = "GOLF_JUDGE_STACK_API", "GOLF_JUDGE_STACK_KEY"
_FRESH_SECONDS, _TIMEOUT_SECONDS, _LONGEST_BACKOFF = 3600, 20, 60
# The API's own limits, without a key.
_PAGE_SIZE, _MOST_PAGES = 100, 25
_LARGEST_REPLY = 16 * MEGABYTE
_MOST_KEPT = 200
_THROTTLED = 502
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_WAY_OUT = "Or save the question in a file, and give that."
Items = list[dict[str, Any]]


@dataclass(frozen=True)
class PostedAnswer:
    address: str
    author: str
    body: str
    """In HTML."""


class _Unavailable(JudgeError):
    """The API cannot be had for now, so an old copy will do."""


class StackExchange:
    def __init__(
        self, address: Address, warn: Callable[[str], None], *, refresh: bool = False
    ) -> None:
        self._address, self._warn, self._refresh = address, warn, refresh
        self._base = (os.environ.get(_BASE_VARIABLE) or _BASE).rstrip("/")
        self._number = None if address.is_answer else address.number
        self._until = 0.0

    def question(self) -> Question:
        number = self._question_number()
        post, place = self._only(f"questions/{number}"), self._address.of_question(number)
        credit = [f"{_author(post)}, {place}", _text(post, "content_license")]
        title = html.unescape(_text(post, "title"))
        return Question(self._body(post), place, title, ", ".join(filter(None, credit)))

    def answers(self) -> list[PostedAnswer]:
        """Oldest first. One that a new answer pushed onto the next page comes only once."""
        posts = self._items(f"questions/{self._question_number()}/answers")
        by_number = {self._field(post, "answer_id"): post for post in posts}
        return [
            PostedAnswer(self._address.of_answer(number), _author(post), self._body(post))
            for number, post in by_number.items()
        ]

    def _question_number(self) -> int:
        if self._number is None:
            self._number = self._field(self._only(f"answers/{self._address.number}"), "question_id")
        return self._number

    def _only(self, method: str) -> dict[str, Any]:
        if posts := self._items(method):
            return posts[0]
        raise JudgeError(
            f"There is no post at {self._address}: it was deleted, or the number is wrong."
            " If you can still see the question, save it in a file, and give that."
        )

    def _field(self, post: dict[str, Any], name: str) -> int:
        if not isinstance(number := post.get(name), int):
            raise self._garbled()
        return number

    def _body(self, post: dict[str, Any]) -> str:
        if not isinstance(post.get("body"), str):
            raise self._garbled()
        return _text(post, "body")

    def _garbled(self) -> JudgeError:
        return _Unavailable(
            f"The reply from {self._base} is not what the Stack Exchange API gives. A proxy or a"
            f" log-in page may be in the way. {_WAY_OUT}"
        )

    def _items(self, method: str) -> Items:
        path = self._cached(f"{self._address.site} {method}")
        kept, age = _load(path)
        if isinstance(kept, list) and age < _FRESH_SECONDS and not self._refresh:
            return kept
        try:
            items = self._all_pages(method)
        except _Unavailable as error:
            if not isinstance(kept, list) or self._refresh:
                raise
            cause = str(error).partition(". ")[0]
            self._warn(f"{cause}. Using a copy that is {age / 3600:,.0f} h old.")
            return kept
        if items:
            cache.write(path, json.dumps(items).encode(), most_files=_MOST_KEPT, level=1)
        return items

    def _cached(self, name: str) -> Path:
        digest = hashlib.sha256(os.fsencode(f"{self._base} {name}")).hexdigest()
        return cache.folder() / "threads" / digest

    def _all_pages(self, method: str) -> Items:
        items: Items = []
        for page in range(1, _MOST_PAGES + 1):
            reply = self._page(method, page)
            found = reply.get("items")
            if not (isinstance(found, list) and all(isinstance(each, dict) for each in found)):
                raise self._garbled()
            items += found
            if not reply.get("has_more"):
                return items
        self._warn(f"Only the first {len(items):,} answers were fetched, which is the API's limit.")
        return items

    def _page(self, method: str, page: int) -> dict[str, Any]:
        """The wait that a reply asks for is stored, so that the next command keeps to it too."""
        until, _ = _load(self._cached("backoff"))
        self._wait(max(self._until, until if isinstance(until, float) else 0) - time.time())
        query = {"site": self._address.site, "filter": "withbody", "sort": "creation"}
        query |= {"order": "asc", "page": str(page), "pagesize": str(_PAGE_SIZE)}
        query |= {"key": key} if (key := os.environ.get(_KEY_VARIABLE)) else {}
        reply = self._get(f"{self._base}/{method}", query)
        if "error_id" in reply:
            raise _refusal(reply)
        if isinstance(backoff := reply.get("backoff"), int):
            self._until = time.time() + backoff
            cache.write(
                self._cached("backoff"), b"%f" % self._until, most_files=_MOST_KEPT, level=0
            )
        return reply

    def _wait(self, seconds: float) -> None:
        if seconds > _LONGEST_BACKOFF:
            raise _Unavailable(
                f"Stack Exchange has asked for a pause of {seconds:,.0f} s more. Try again then."
            )
        if seconds > 0:
            self._warn(f"Stack Exchange has asked for a pause, so this waits {seconds:.0f} s.")
            time.sleep(seconds)

    def _get(self, url: str, query: dict[str, str]) -> dict[str, Any]:
        import httpx

        content = bytearray()
        try:
            with httpx.stream(
                "GET",
                url,
                params=query,
                headers={"User-Agent": f"golf-judge/{__version__}"},
                timeout=_TIMEOUT_SECONDS,
                # A proxy cannot reach this machine's loopback.
                trust_env=urlsplit(url).hostname not in _LOOPBACK,
            ) as response:
                for piece in response.iter_bytes():
                    content += piece
                    if len(content) > _LARGEST_REPLY:
                        raise self._garbled()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            cause = str(error).rstrip(".") or type(error).__name__
            raise _Unavailable(
                f"Cannot reach {self._base}: {cause}. Check the network. {_WAY_OUT}"
            ) from None
        with contextlib.suppress(ValueError, RecursionError):
            reply = json.loads(content)
            if isinstance(reply, dict) and (response.is_success or "error_id" in reply):
                return reply
        if response.is_success:
            raise self._garbled()
        raise _Unavailable(
            f"{self._base} answered with HTTP {response.status_code}. Try again later. {_WAY_OUT}"
        )


def _refusal(reply: dict[str, Any]) -> JudgeError:
    said = html.unescape(_text(reply, "error_message"))[:200].rstrip(".")
    if reply["error_id"] != _THROTTLED:
        name = _text(reply, "error_name")
        return _Unavailable(f"Stack Exchange refused the request ({name}: {said}). {_WAY_OUT}")
    return _Unavailable(
        f"The quota of requests to Stack Exchange is spent ({said}). Wait, or set {_KEY_VARIABLE}"
        f" to a key from stackapps.com, which allows more than 300 a day. {_WAY_OUT}"
    )


def _text(post: dict[str, Any], name: str) -> str:
    """JSON can hold half of a surrogate pair, which no file can."""
    return re.sub("[\ud800-\udfff]", "\ufffd", str(post.get(name) or ""))


def _author(post: dict[str, Any]) -> str:
    owner = post.get("owner")
    name = _text(owner, "display_name") if isinstance(owner, dict) else ""
    return html.unescape(name) or "a deleted user"


def _load(path: Path) -> tuple[Any, float]:
    """What is stored, if anything, and its age in seconds."""
    try:
        return json.loads(cache.read(path) or b""), time.time() - path.stat().st_mtime
    except (OSError, ValueError):
        return None, 0
