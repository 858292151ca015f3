"""`judge serve`."""

import click

from judge.cli.output import warn
from judge.model.errors import JudgeError
from judge.server import invitations
from judge.server.addresses import Addresses, read_url
from judge.workspace.entries import user_as_author
from judge.workspace.settings import Workspace


@click.command("serve")
@click.option(
    "--host",
    default=invitations.DEFAULT_HOST,
    show_default=True,
    metavar="H",
    help="Where to listen. 0.0.0.0 lets other machines in.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=invitations.DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="0 takes any that is free.",
)
@click.option("--url", metavar="ADDRESS", help="The public address, as behind a proxy.")
@click.option(
    "--open-reference", is_flag=True, help="Let guests ask the reference of an open challenge."
)
def serve_command(host: str, port: int, url: str | None, *, open_reference: bool) -> None:
    """Serve the workspace as a site on which to try and to enter.

    Open the link that it prints. Each other author needs a link from `judge invite`.
    """
    from judge.server.access import sandbox_problem
    from judge.server.app import App, Owner
    from judge.server.listening import listen, serve

    if not host:
        raise JudgeError("--host is empty. To let other machines in, give 0.0.0.0.")
    workspace, url = Workspace(), read_url(url) if url else ""
    workspace.refuse_unmarked_solutions()
    listener = listen(host, port)
    addresses = Addresses(host, listener.getsockname()[1], url)
    # A server that others can reach may have its output logged, so it prints no token.
    token, author = invitations.new_token(), user_as_author() or "owner"
    owner = Owner(author, invitations.digest(token)) if addresses.is_private else None
    if problem := sandbox_problem():
        yours = " Your own runs with the limits alone." if owner else ""
        warn(f"No guest's code will run, since there is no sandbox: {problem}{yours}")
    invitations.Invitations(workspace).remember_address(addresses.public)

    def announce() -> None:
        if owner:
            print(f"Serving at {invitations.link(addresses.direct, token)}")
            print(f"That link is yours alone, as {author}, until the server stops.")
        else:
            print(f"Serving at {addresses.direct}" + (f" for {url}" if url else ""))
        print("`judge invite WHO` prints an author's link. Ctrl-C stops the server.", flush=True)

    serve(App(workspace, addresses, owner, opens_reference=open_reference), listener, announce)
