"""Dealing a round's tables, and taking down their results. The caller has locked the competition."""

from collections.abc import Callable, Sequence

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.community.competitions import terms
from games.community.competitions.models import Competition, Entrant, Fixture, Outcome, Round, Score
from games.community.results.points import points
from games.engine import SEATS
from games.models import Game, Status
from games.services import access, places
from games.services.lobby import dealt_tables
from games.services.timing.clocks import Clock

OWN_SETTLING: dict[str, Callable[[Fixture, Game | None], None]] = {}
"""By kind, where it has its own rule for what an ended game earns."""


def deal(
    competition: Competition, number: int, tables: Sequence[Sequence[Entrant]], *, first_deals: bool = False
) -> Round:
    """Start a game for each table. The database refuses a round that has been dealt before."""
    dealt = Round.objects.create(competition=competition, number=number, dealt=timezone.now())
    chosen = terms.house_rules(competition)
    occasion = {"kind": competition.kind, "id": competition.pk, "round": number}
    if number > competition.planned_rounds:
        occasion["final"] = True
    for table_number, entrants in enumerate(tables, start=1):
        players = [entrant.user for entrant in entrants if entrant.user]
        clock = Clock(**competition.clock)
        game = dealt_tables.start(
            competition.group,
            players,
            chosen,
            pace=competition.pace,
            clock=clock,
            occasion=occasion,
            first_deals=first_deals,
        )
        fixture = Fixture.objects.create(round=dealt, number=table_number, game=game)
        Score.objects.bulk_create(
            Score(fixture=fixture, entrant=entrant, seat=letter)
            for letter, entrant in zip(SEATS, entrants, strict=False)
        )
    return dealt


def ended() -> QuerySet[Fixture]:
    """Return the fixtures that wait to be settled, since their games are over or gone."""
    return Fixture.objects.filter(Q(game=None) | Q(game__status=Status.FINISHED), outcome="")


def unsettled(competition: Competition) -> QuerySet[Fixture]:
    return Fixture.objects.filter(round__competition=competition, outcome="")


def settle(competition: Competition) -> None:
    for fixture in ended().filter(round__competition=competition):
        OWN_SETTLING.get(competition.kind, _settle)(
            fixture, access.load(fixture.game_id) if fixture.game_id else None
        )


def _settle(fixture: Fixture, game: Game | None) -> None:
    counted = places.counted(game) if game else []
    for each in counted:
        score = fixture.scores.filter(seat=each.seat.letter)
        score.update(place=each.place, points=points(each.place, len(counted)), left=each.left)
    if game and not counted:
        held = [seat.letter for seat in game.taken_seats if seat.held_by_computer]
        fixture.scores.filter(seat__in=[*held, *game.snapshot["state"]["resigned"]]).update(left=True)
    fixture.outcome = Outcome.PLAYED if counted else Outcome.VOID
    fixture.save(update_fields=["outcome"])
