"""What the pages and the API show of seasons and cups alike."""

from collections import defaultdict
from typing import Annotated

from django.db.models import Count, OuterRef, Prefetch, QuerySet, Subquery
from msgspec import Struct
from msgspec.structs import replace

from accounts.models import User
from games.community.competitions import terms
from games.community.competitions.models import (
    Competition,
    Entrant,
    Kind,
    Outcome,
    Phase,
    Round,
    Score,
    Taking,
)
from games.engine.shapes import Seat, doc
from games.services import descriptions, variants
from games.services.shapes import PaceName, Time, one_of
from games.services.timing.clocks import Clock

EntrantId = Annotated[int, doc("Tells the players of one season or cup apart, whatever their names become.")]
TakingName = Annotated[str, one_of(Taking.values)]
RUNNING = "running"


class CompetitionSummary(Struct):
    """A season or cup."""

    id: int
    kind: Annotated[str, one_of(Kind.values)]
    name: str
    phase: Annotated[str, one_of(Phase.values)]
    path: Annotated[str, doc("Of its page.")]
    starts: Time
    finished: Time | None
    planned_rounds: int
    dealt_rounds: int
    players: Annotated[int, doc("Without those who have withdrawn.")]
    you: Annotated[TakingName | None, doc("Null if you aren't entered.")]
    champions: Annotated[list[str], doc("Several if they share the first place.")]


class CompetitionTerms(Struct):
    """What the next round is played by."""

    variant: Annotated[descriptions.VariantDescription, doc("An unlisted one has a `name` only for members.")]
    variant_replaced: Annotated[bool, doc("The chosen variant is gone, so the game's usual one is played.")]
    pace: PaceName
    clock: Clock
    table_size: int


class RoundSeat(Struct):
    entrant: EntrantId
    name: str
    you: bool
    seat: Seat
    place: int | None
    points: float | None
    left: Annotated[bool, doc("They resigned, or left the seat to a stand-in.")]


class RoundTable(Struct):
    number: int
    game: Annotated[int | None, doc("Null if it has been deleted, or you may not see it.")]
    state: Annotated[str, one_of([RUNNING, *Outcome.values]), doc("A `void` game had no winner.")]
    seats: Annotated[list[RoundSeat], doc("From the best down once it is over, and else clockwise.")]


class DealtRound(Struct):
    number: int
    dealt: Time
    tables: list[RoundTable]


class EntrantStanding(Struct):
    """A row of the standings of a season or cup."""

    place: Annotated[int, doc("Players who are level share one.")]
    entrant: EntrantId
    name: str
    you: bool
    state: TakingName
    points: float
    games: Annotated[int, doc("Those that have been scored.")]
    wins: int


def for_summaries(competitions: QuerySet[Competition]) -> QuerySet[Competition]:
    """Add what `summary` needs, so that any number of them takes two queries."""
    dealt = Round.objects.filter(competition=OuterRef("pk")).order_by().values("competition")
    entrants = Prefetch("entrants", Entrant.objects.select_related("user").order_by("pk"))
    counted = competitions.annotate(dealt_rounds=Subquery(dealt.annotate(count=Count("pk")).values("count")))
    return counted.prefetch_related(entrants)


def summary(competition: Competition, viewer: User) -> CompetitionSummary:
    if not hasattr(competition, "dealt_rounds"):
        competition = for_summaries(Competition.objects.filter(pk=competition.pk)).first() or competition
    entrants = competition.entrants.all()
    return CompetitionSummary(
        id=competition.pk,
        kind=competition.kind,
        name=competition.name,
        phase=competition.phase,
        path=competition.get_absolute_url(),
        starts=competition.starts,
        finished=competition.finished,
        planned_rounds=competition.planned_rounds,
        dealt_rounds=getattr(competition, "dealt_rounds", 0) or 0,
        players=sum(each.state != Taking.WITHDRAWN for each in entrants),
        you=next((each.state for each in entrants if each.user_id == viewer.pk and not each.unwilling), None),
        champions=[each.name for each in entrants if each.final_place == 1],
    )


def terms_of(competition: Competition, *, is_member: bool) -> CompetitionTerms:
    chosen = terms.house_rules(competition)
    described = descriptions.describe(chosen.rules)
    # An unlisted variant's name is its link.
    name = "" if chosen.variant.is_unlisted and not is_member else described.name
    return CompetitionTerms(
        variant=replace(described, name=name),
        variant_replaced=chosen.variant != competition.variant,
        pace=competition.pace,
        clock=Clock(**competition.clock),
        table_size=variants.nearest_seats(chosen.rules, competition.table_size),
    )


def rounds_of(competition: Competition, viewer: User, *, is_member: bool, only: int = 0) -> list[DealtRound]:
    """Return all rounds, or `only` one, in four queries. Only members get the games, which are private."""
    rounds = competition.rounds.filter(number=only) if only else competition.rounds.all()
    entrants = {each.pk: each for each in competition.entrants.select_related("user")}
    scores = Score.objects.filter(fixture__round__in=rounds)
    seats: dict[int, list[RoundSeat]] = defaultdict(list)
    for score in scores:
        if entrant := entrants.get(score.entrant_id):
            who = entrant.pk, entrant.name, entrant.user_id == viewer.pk
            seats[score.fixture_id].append(RoundSeat(*who, score.seat, score.place, score.points, score.left))
    return [
        DealtRound(
            dealt.number,
            dealt.dealt,
            [
                RoundTable(
                    fixture.number,
                    fixture.game_id if is_member else None,
                    fixture.outcome or RUNNING,
                    sorted(seats[fixture.pk], key=lambda seat: (-(seat.points or 0), seat.seat)),
                )
                for fixture in dealt.fixtures.all()
            ],
        )
        for dealt in rounds.prefetch_related("fixtures")
    ]
