"""What a job may touch for a guest: which challenge, and which machine to run on."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus

from judge.challenge.challenge import Challenge
from judge.execution.host import Host
from judge.execution.smoke import try_sandbox
from judge.model.errors import JudgeError
from judge.server.commits import Dates
from judge.server.hidden import has_hidden_cases
from judge.server.job_process import tell_host
from judge.server.replies import Declined, Document, Guest
from judge.workspace.arrivals import spell_time
from judge.workspace.best_try import state_folder
from judge.workspace.settings import Workspace
from judge.workspace.terms import ContestTerms


@dataclass(frozen=True)
class Order:
    """A guest's request, as a job gets it."""

    guest: Guest
    challenge: str
    form: Document
    dates: Dates
    opens_reference: bool


@contextlib.contextmanager
def blaming_request() -> Iterator[None]:
    """For errors that can only be about what the guest sent, and so are safe to show."""
    try:
        yield
    except Declined:
        raise
    except JudgeError as error:
        raise Declined(str(error)) from None


def load_challenge(workspace: Workspace, order: Order) -> Challenge:
    if not workspace.catalog.find(order.challenge):
        raise Declined(f"There is no challenge '{order.challenge}'.", HTTPStatus.NOT_FOUND)
    challenge = workspace.catalog.load(order.challenge)
    terms = ContestTerms.of(challenge.file).at(order.dates.arrived)
    if terms.opens and terms.is_unopened:
        message = f"{challenge.name} opens at {spell_time(terms.opens)}."
        raise Declined(message, HTTPStatus.FORBIDDEN)
    return challenge


def has_reference_form(challenge: Challenge, *, opens_reference: bool) -> bool:
    """Until the close, the form would do an entrant's work, or answer the hidden cases."""
    terms = ContestTerms.of(challenge.file)
    is_harmless = terms.is_closed or not (terms.closes or has_hidden_cases(challenge))
    has_answers = challenge.reference and challenge.file.arguments and not challenge.hooks.referee
    return bool(has_answers and (is_harmless or opens_reference))


def host_for(workspace: Workspace, guest: Guest) -> Host:
    """The state folder holds the tokens' hashes, and the deals of unfinished games."""
    mode = "auto" if guest.is_owner else "require"
    return workspace.host(mode, None, None, state_folder())


def sandbox_problem() -> str:
    """Why no guest's code can run here, if so."""
    host = Workspace().host("auto")
    try_sandbox(host)
    return host.sandbox.problem


@contextlib.contextmanager
def explaining_lack_of_sandbox(guest: Guest) -> Iterator[None]:
    """The usual message offers `--sandbox off`, which the server does not have."""
    try:
        yield
    except JudgeError as error:
        if isinstance(error, Declined) or guest.is_owner or not (problem := sandbox_problem()):
            raise
        tell_host(f"No guest's code can run: {problem}")
        message = "The server has no sandbox, so it runs no guest's code. Tell the host."
        raise Declined(message, HTTPStatus.SERVICE_UNAVAILABLE) from None
