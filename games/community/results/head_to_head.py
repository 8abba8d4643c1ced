"""How often one player has finished ahead of each other."""

from typing import Annotated

from django.db.models import Count, F, Q
from django.utils.translation import gettext as _
from msgspec import Struct

from games.community.results import players
from games.community.results.players import GroupPlayer
from games.community.results.selection import EVERYTHING, Selection
from games.engine.shapes import doc
from games.models import Group
from games.problems import Problem


class PairRecord(Struct):
    """The games in which both played, at tables of any size."""

    opponent: GroupPlayer
    games: int
    ahead: Annotated[int, doc("How often the player finished ahead of the opponent.")]
    behind: int
    tied: int
    real_games: Annotated[int, doc("Those of the `games` that were played at the real table.")]


class HeadToHead(Struct):
    player: GroupPlayer
    records: Annotated[list[PairRecord], doc("The most frequent opponent first.")]


def of(group: Group, player_id: int, selection: Selection = EVERYTHING) -> HeadToHead:
    """Return a player's record against everybody whom they have met, or raise `not_found`."""
    named, theirs = players.by_id(group), F("result__places__place")
    if player_id not in named:
        raise Problem("not_found", _("This player is in none of the group's results, or no longer."))
    met = selection.places(group).filter(player=player_id).values(other=F("result__places__player"))
    totals = met.annotate(
        games=Count("pk"),
        ahead=Count("pk", filter=Q(place__lt=theirs)),
        behind=Count("pk", filter=Q(place__gt=theirs)),
        real=Count("pk", filter=Q(result__real=True)),
    )
    records = [
        PairRecord(named[other], games, ahead, behind, games - ahead - behind, real)
        for other, games, ahead, behind, real in totals.values_list(
            "other", "games", "ahead", "behind", "real"
        )
        if other != player_id and other in named
    ]
    records.sort(key=lambda record: (-record.games, record.opponent.name.casefold(), record.opponent.id))
    return HeadToHead(named[player_id], records)
