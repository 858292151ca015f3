"""Makes the post that `run --format markdown` prints, and that `shave` writes to a .md file."""

from judge.cli.output import warn
from judge.execution.facts import Solution
from judge.model.records import Item
from judge.posts import Post
from judge.posts.links import Site
from judge.posts.links.writing import NoLink, link_for
from judge.reports import post as writing
from judge.workspace.session import Session


def ready_post(
    session: Session, solution: Solution, item: Item, post: Post | None, site: str | None = None
) -> str:
    """`post` is the one that the answer came from. `site` is the value of `--link`."""
    link = None
    try:
        if site != "none":
            wanted = Site(site) if site else None
            link = link_for(session.challenge, solution, item.result, session.host, wanted)
    except NoLink as error:
        state = "The post keeps its old link" if post and post.link else "The post has no link"
        warn(f"{state}, since {error}.")
    return writing.revised(item, link, post) if post else writing.fresh(item, link)
