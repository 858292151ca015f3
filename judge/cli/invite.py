"""`judge invite`."""

import click

from judge.model.errors import JudgeError
from judge.server.addresses import read_url
from judge.server.invitations import Invitations, link
from judge.workspace.settings import Workspace


@click.command("invite")
@click.argument("author", metavar="WHO")
@click.option("--url", metavar="ADDRESS", help="[default: where `judge serve` last was]")
@click.option("--revoke", is_flag=True, help="End the author's link, and make no new one.")
def invite_command(author: str, url: str | None, *, revoke: bool) -> None:
    """Print an author's private link to `judge serve`.

    A new link replaces the old. Whoever has it can enter as that author.
    """
    invitations = Invitations(Workspace())
    if not revoke:
        address = read_url(url) if url else invitations.address
        print(link(address, invitations.invite(author)))
    elif invitations.revoke(author):
        print(f"The link of {author} no longer works. Their entries stay.")
    else:
        raise JudgeError(f"'{author}' has no link to this workspace. Check the spelling.")
