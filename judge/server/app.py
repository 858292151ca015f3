"""The server's routes, and the checks that a request passes before it becomes a job."""

import asyncio
import contextlib
import hmac
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from judge.execution.host import usable_cores
from judge.reports import as_json
from judge.reports.site_folder import INDEX, SOURCES
from judge.server import forms, jobs, playing
from judge.server.access import Order
from judge.server.addresses import Addresses
from judge.server.commits import Dates
from judge.server.invitations import Invitations, digest
from judge.server.job_process import JobProcess
from judge.server.pages import LiveSite
from judge.server.queueing import FairQueue, RateLimit
from judge.server.replies import Declined, Document, Guest
from judge.workspace import arrivals
from judge.workspace.settings import Workspace
from judge.workspace.terms import ContestTerms

LARGEST_REQUEST = 256 * 1024
# A client that is still sending may miss the refusal, so up to this much is read and dropped.
_MOST_DROPPED = 64 * LARGEST_REQUEST
_SENDING_SECONDS = 30
_POLL_SECONDS = 0.2
_MOST_A_MINUTE = 600
_MOST_QUEUED_EACH, _MOST_QUEUED = 4, 200
_JUDGING_SECONDS, _QUICK_SECONDS = 600, 20
_STATIC = {"live.js": "text/javascript", "live.css": "text/css"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self';"
    " style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HEADERS_OF_STATUS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "5"},
}

Job = Callable[[Order], Document]


@dataclass(frozen=True)
class Owner:
    author: str
    token_digest: str


class Lane:
    """Job processes, with the queue and the limits in front of them."""

    def __init__(self, width: int, seconds: float) -> None:
        self.processes = [JobProcess() for _ in range(width)]
        self.seconds = seconds
        self.rate = RateLimit(_MOST_A_MINUTE)
        self.queue = FairQueue(
            self.processes, most_each=_MOST_QUEUED_EACH, most_in_all=_MOST_QUEUED
        )


class App:
    def __init__(
        self,
        workspace: Workspace,
        addresses: Addresses,
        owner: Owner | None,
        *,
        opens_reference: bool,
    ) -> None:
        self._addresses, self._owner, self._opens_reference = addresses, owner, opens_reference
        self._invitations = Invitations(workspace)
        self._site = LiveSite(workspace, opens_reference=opens_reference)
        self._static = {x: (Path(__file__).with_name("static") / x).read_bytes() for x in _STATIC}
        # With at least two, one author's hanging entries never hold up everyone else.
        judging = Lane(min(max(usable_cores(), 2), 4), _JUDGING_SECONDS)
        # Counting and playing run no entry, and must not wait behind those that do.
        quick = Lane(2, _QUICK_SECONDS)
        self._lanes = (judging, quick)
        self._actions: dict[str, tuple[Lane, Job]] = {
            "run": (judging, jobs.run),
            "submit": (judging, jobs.enter),
            "try": (judging, jobs.try_own_input),
            "solve": (judging, jobs.solve),
            "count": (quick, jobs.count),
            "play": (quick, playing.play),
        }
        self._unstored: list[tuple[str, datetime]] = []
        """The challenge and the arrival of each submission that is not yet judged."""
        routes = [
            Route("/api/me", self._me),
            Route("/api/challenges/{name}/{action}", self._act, methods=["POST"]),
            Route("/{path:path}", self._page),
        ]
        self._routed = Starlette(routes=routes, exception_handlers={Declined: _declined})

    async def start(self) -> None:
        for lane in self._lanes:
            await lane.processes[-1].start()
        # Its cause has been printed, and the host can mend it while the server runs.
        with contextlib.suppress(Declined):
            await self._site.up_to_date()

    async def stop(self) -> None:
        for lane in self._lanes:
            lane.queue.close()
        processes = [self._site.process, *(each for x in self._lanes for each in x.processes)]
        await asyncio.gather(*(each.stop() for each in processes))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        problem = self._foreign(Headers(scope=scope))
        answer = PlainTextResponse(problem, HTTPStatus.FORBIDDEN, _HEADERS) if problem else None
        await (answer or self._routed)(scope, receive, send)

    def _foreign(self, headers: Headers) -> str:
        host, origin = headers.get("host", ""), headers.get("origin")
        advice = "The host can give the server's public address to `judge serve --url`.\n"
        if not self._addresses.allows_host(host):
            return f"This server does not go by that name. {advice}"
        if origin is not None and not self._addresses.allows_origin(origin, host):
            return f"This request comes from another site's page. {advice}"
        return ""

    def _guest(self, request: Request) -> Guest:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if self._owner and hmac.compare_digest(digest(token), self._owner.token_digest):
                return Guest(self._owner.author, is_owner=True)
            if author := self._invitations.author_of(token):
                return Guest(author)
        raise Declined(
            "This needs your private link, and the newest one. The host makes it with"
            " `judge invite`.",
            HTTPStatus.UNAUTHORIZED,
        )

    async def _me(self, request: Request) -> Response:
        return _json({"author": self._guest(request).author})

    async def _page(self, request: Request) -> Response:
        path = request.path_params["path"] or INDEX
        if path in _STATIC:
            return Response(self._static[path], headers=_HEADERS, media_type=_STATIC[path])
        files = (await self._site.for_visitor()).files
        if path not in files:
            return PlainTextResponse("There is no such page.\n", HTTPStatus.NOT_FOUND, _HEADERS)
        kind = "text/plain" if path.startswith(f"{SOURCES}/") else "text/html"
        return Response(files[path], headers=_HEADERS, media_type=kind)

    async def _act(self, request: Request) -> Response:
        guest, name = self._guest(request), request.path_params["name"]
        if (action := request.path_params["action"]) not in self._actions:
            raise Declined(f"Choose from: {', '.join(self._actions)}.", HTTPStatus.NOT_FOUND)
        lane, job = self._actions[action]
        lane.rate.count(guest.author)
        form = forms.read_object(await _body(request))
        # Only now has it arrived. Else the code could be sent after the sources have appeared.
        arrived = arrivals.now()
        async with contextlib.AsyncExitStack() as stack:
            if job is jobs.enter:
                await stack.enter_async_context(self._in_line(name, arrived))
            process = await stack.enter_async_context(lane.queue.slot(guest.author))
            dates = Dates(arrived, self._commit_date(arrived))
            order = Order(guest, name, form, dates, self._opens_reference)
            document = await process.do(partial(job, order), lane.seconds)
        if document.get("stored"):
            # The entry is safe by now, so a site that cannot be made must not hide that.
            with contextlib.suppress(Declined):
                ranks = (await self._site.up_to_date()).ranks
                document |= ranks.get(document["stored"], {})
        return _json(document)

    @contextlib.asynccontextmanager
    async def _in_line(self, name: str, arrived: datetime) -> AsyncIterator[None]:
        self._unstored.append((name, arrived))
        try:
            # A commit that is dated before its challenge opened would not be ranked.
            opens = self._terms(name).opens
            while opens and self._commit_date(arrived) < opens <= arrived:
                await asyncio.sleep(_POLL_SECONDS)
            yield
        finally:
            self._unstored.remove((name, arrived))

    def _commit_date(self, arrived: datetime) -> datetime:
        """See `Dates.committed`."""
        unstored = ((self._terms(name).closes, time) for name, time in self._unstored)
        return min([arrived, *(closes for closes, time in unstored if closes and time <= closes)])

    def _terms(self, name: str) -> ContestTerms:
        known = self._site.latest.terms if self._site.latest else {}
        return known.get(name, ContestTerms())


async def _body(request: Request) -> bytes:
    body, size = bytearray(), 0
    try:
        async with asyncio.timeout(_SENDING_SECONDS):
            async for piece in request.stream():
                if (size := size + len(piece)) <= LARGEST_REQUEST:
                    body += piece
                elif size > _MOST_DROPPED:
                    break
    except (TimeoutError, ClientDisconnect):
        raise Declined("The request never came in full.", HTTPStatus.REQUEST_TIMEOUT) from None
    if size > LARGEST_REQUEST:
        message = f"This is over the server's limit of {LARGEST_REQUEST // 1024} KB a request."
        raise Declined(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return bytes(body)


def _json(document: Document, status: HTTPStatus = HTTPStatus.OK) -> Response:
    headers = _HEADERS | _HEADERS_OF_STATUS.get(status, {})
    return Response(as_json.dumps(document), status, headers, "application/json")


async def _declined(request: Request, error: Exception) -> Response:
    assert isinstance(error, Declined)
    if not request.scope["path"].startswith("/api/"):
        return PlainTextResponse(f"{error}\n", error.status, _HEADERS)
    report = {"schema": as_json.SCHEMA, "ok": False, "results": [], "errors": [str(error)]}
    return _json(report, error.status)
