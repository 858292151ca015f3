"""The wording of an interactive challenge's games."""

from typing import Any

from judge.model.games import Games
from judge.reports.inert import clip

_LAST_TURNS = 10
_WIDEST = 200


def basis(games: Games, seed: int) -> str:
    if games.is_replay and games.transcript:
        return f"game {games.transcript.game:,} alone (seed {seed})"
    if games.won == games.played and games.must_win == 1:
        text = f"won all {games.played:,} (seed {seed})"
    else:
        text = f"won {games.share:.1%} ± {games.margin:.1%} of {games.played:,} (seed {seed})"
    if games.points is None:
        return text
    return f"{text}, for {games.points:,.1f} ± {games.points_margin:,.1f} points"


def doubt(games: Games) -> str:
    return (
        f"The verdict is within the margin of error: {games.must_win * 100:g}% must be won,"
        " and other deals may give the other verdict. --cases N plays more games."
    )


def transcript(games: Games) -> list[str]:
    """Its last turns, or all of them in a replay."""
    assert games.transcript
    _, turns, ending = games.transcript
    start = 0 if games.is_replay else max(0, len(turns) - _LAST_TURNS)
    shown = [(clip(given, _WIDEST), answer) for given, answer in turns[start:]]
    width, digits = max(len(given) for given, _ in shown), len(str(len(turns)))
    lines = [f"... {start:,} earlier, which the replay shows"] if start else []
    for number, (given, answer) in enumerate(shown, start + 1):
        said = "(no answer)" if answer is None else answer or "(an empty line)"
        lines.append(f"{number:>{digits}}  {given:{width}} -> {said}")
    return [*lines, ending] if ending else lines


def as_json(games: Games, replay: str) -> dict[str, Any]:
    told = games.transcript and {
        "game": games.transcript.game,
        "turns": [turn._asdict() for turn in games.transcript.turns],
        "ending": games.transcript.ending,
        "replay": replay,
    }
    return {
        "played": games.played,
        "won": games.won,
        "share": games.share,
        "margin": games.margin,
        "must_win": games.must_win,
        "is_close": games.is_close,
        "points": games.points,
        "points_margin": None if games.points is None else games.points_margin,
        "transcript": told,
    }
