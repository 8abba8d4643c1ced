"""A group's standings, and who had to shuffle most."""

from typing import Annotated

from django.db.models import Count, Q, Sum
from msgspec import Struct

from games.community.results import players
from games.community.results.players import GroupPlayer
from games.community.results.points import BEST
from games.community.results.selection import EVERYTHING, Selection
from games.engine.shapes import doc
from games.models import Group

ENOUGH_GAMES = 5
"""A score adds so many middling games to those played. Whoever has played fewer comes after the rest."""


class GroupStanding(Struct):
    """A row of a group's standings."""

    rank: Annotated[int | None, doc("Equals share one. Null for outsiders and former players.")]
    player: GroupPlayer
    score: Annotated[float, doc("The points a game, as if there were five more games of 50 points.")]
    provisional: Annotated[bool, doc("It rests on fewer than five games, so it comes after all that don't.")]
    points: float
    games: int
    wins: int
    shuffles: Annotated[int, doc("How often the player had to shuffle.")]
    real_games: Annotated[int, doc("Those of the `games` that were played at the real table.")]
    real_wins: int
    real_shuffles: int


def standings(group: Group, selection: Selection = EVERYTHING) -> list[GroupStanding]:
    """Return a row for everybody who played in the selected games, the best first."""
    real, won, lost = Q(result__real=True), Q(won=True), Q(shuffles=True)
    counts = {"games": Q(), "wins": won, "losses": lost}
    counts |= {f"real_{name}": real & only for name, only in counts.items()}
    sums = {name: Count("pk", filter=only) for name, only in counts.items()}
    totals = list(selection.places(group).values("player").annotate(total=Sum("points"), **sums))
    named = players.by_id(group)
    rows = [
        GroupStanding(
            rank=None,
            player=named[each["player"]],
            score=round((each["total"] + ENOUGH_GAMES * BEST / 2) / (each["games"] + ENOUGH_GAMES), 1),
            provisional=each["games"] < ENOUGH_GAMES,
            points=round(each["total"], 1),
            games=each["games"],
            wins=each["wins"],
            shuffles=each["losses"],
            real_games=each["real_games"],
            real_wins=each["real_wins"],
            real_shuffles=each["real_losses"],
        )
        for each in totals
        if each["player"] in named
    ]
    rows.sort(key=lambda row: (not _belongs(row), _order(row), row.player.name.casefold(), row.player.id))
    ranks: dict[object, int] = {}
    for rank, row in enumerate(filter(_belongs, rows), start=1):
        row.rank = ranks.setdefault(_order(row), rank)
    return rows


def _belongs(row: GroupStanding) -> bool:
    return row.player.role in ("member", "no_account")


def _order(row: GroupStanding) -> tuple[bool, float, float, float]:
    return row.provisional, -row.score, -row.wins / row.games, row.shuffles / row.games


def shufflers(rows: list[GroupStanding]) -> list[GroupStanding]:
    """Return the ranked players who had to shuffle: most often first, then in the fewest games."""
    lost = [row for row in rows if row.rank and row.shuffles]
    return sorted(lost, key=lambda row: (-row.shuffles, row.games))
