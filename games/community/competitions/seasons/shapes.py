"""A season as its page and the API show it."""

from typing import Annotated

from msgspec.structs import asdict

from accounts.models import User
from games.community.competitions import shapes
from games.community.competitions.models import Competition
from games.community.competitions.seasons import progress, scoring
from games.engine.shapes import doc
from games.services.shapes import Time


class SeasonView(shapes.CompetitionSummary):
    """A season, with its standings and all its rounds."""

    terms: shapes.CompetitionTerms
    days_between: int
    next_round: Annotated[Time | None, doc("Null once the last has been dealt.")]
    short_of_players: Annotated[bool, doc("Too few were ready for the next round, so it was put off.")]
    closes: Annotated[Time | None, doc("After the last round's deal, when it ends at the latest.")]
    following: Annotated[int | None, doc("The id of the season that was planned to follow it.")]
    standings: list[shapes.EntrantStanding]
    rounds: list[shapes.DealtRound]


def view(competition: Competition, viewer: User, *, is_member: bool = True) -> SeasonView:
    season, summary = competition.season, shapes.summary(competition, viewer)
    closes = None if competition.is_over else progress.closes(competition)
    return SeasonView(
        **asdict(summary),
        terms=shapes.terms_of(competition, is_member=is_member),
        days_between=season.days_between,
        next_round=None if competition.is_over or closes else season.next_round,
        short_of_players=bool(season.short_since),
        closes=closes,
        following=Competition.objects.filter(season__follows=season).values_list("pk", flat=True).first(),
        standings=standings(competition, viewer),
        rounds=shapes.rounds_of(competition, viewer, is_member=is_member),
    )


def standings(competition: Competition, viewer: User) -> list[shapes.EntrantStanding]:
    return [
        shapes.EntrantStanding(
            place, each.pk, each.name, each.user_id == viewer.pk, each.state, points, games, wins
        )
        for place, each, points, games, wins in scoring.standings(competition)
    ]
