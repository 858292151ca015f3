"""A person's game in the page. It is saved as `judge play` saves it, so either goes on with it."""

from judge.authoring import IllegalMove
from judge.model.values import spell
from judge.reports.inert import visible
from judge.server import access, forms
from judge.server.access import Order, blaming_request
from judge.server.commits import commit
from judge.server.replies import Declined, Document
from judge.workspace import fame, playing
from judge.workspace.points import secret_seed
from judge.workspace.settings import Workspace


def play(order: Order) -> Document:
    """Makes the request's `move`, if it has one, and shows the game. The seed never leaves here."""
    workspace, author = Workspace(), order.guest.author
    challenge = access.load_challenge(workspace, order)
    if not (referee := challenge.hooks.referee):
        raise Declined(f"{challenge.name} is not interactive.")
    options = tuple(sorted(set(forms.texts(order.form, "options"))))
    if unknown := [each for each in options if each not in referee.options]:
        raise Declined(f"{challenge.name} has no option '{unknown[0]}'.")
    path, remark = playing.unfinished_path(challenge, author, options), ""
    with playing.alone(path):
        saved = None if forms.switch(order.form, "new") else playing.resumed(path, challenge)
        typed = forms.text(order.form, "move") if saved else ""
        saved = saved or fame.Saved(secret_seed(), options)
        game, history = fame.replay(challenge, saved)
        if typed and not game.outcome:
            try:
                game.move(move := playing.read_move(challenge, typed.strip()))
                saved = saved._replace(moves=(*saved.moves, move))
            except IllegalMove as refusal:
                remark = f"Try again: {refusal}."
            game, history = fame.replay(challenge, saved)
        fame.save(path, saved)
        if game.outcome:
            told = [playing.announcement(game.outcome)]
            told += [_enter(workspace, order, saved)] if game.outcome.won else []
            path.unlink()
            return {"is_over": True, "picture": "", "remark": " ".join(told), "moves": []}
    assert game.turn is not None
    lines = playing.picture(challenge, game.turn, history, options)
    keys = {spell(move): key for key, move in reversed(list(referee.keys.items()))}
    return {
        "is_over": False,
        "picture": "\n".join(visible(line).rstrip() for line in lines),
        "remark": remark,
        "moves": [{"key": key, "move": move} for move, key in reversed(keys.items())],
    }


def _enter(workspace: Workspace, order: Order, saved: fame.Saved) -> str:
    author = order.guest.author
    with blaming_request():
        path, rank = playing.enter(workspace, order.challenge, author, saved)
    if root := workspace.root:
        commit(root, [path], f"Enter {path.relative_to(root)}", author, order.dates)
    return f"{f'Number {rank}' if rank else 'It is'} in the hall of fame, as {author}."
