"""A cup as one viewer is shown it."""

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from accounts.models import User
from games import engine
from games.community.club.models import blocked_by
from games.community.competitions import shapes
from games.community.competitions.cups import attendance, entries, progress
from games.community.competitions.cups.models import Absence, Bye, Correction
from games.community.competitions.cups.shapes import (
    CupCorrection,
    CupDetails,
    CupRound,
    CupRules,
    CupSeat,
    CupStanding,
    CupTable,
    NextStep,
    OwnTable,
    PlaceChange,
)
from games.community.competitions.cups.standings import Standings
from games.community.competitions.models import Competition, Phase, Taking
from games.community.competitions.shapes import RUNNING
from games.engine import Json
from games.models import Game, Pace, Status
from games.services.timing.timers import Timers


def details(cup: Competition, viewer: User, *, is_member: bool) -> CupDetails:
    summary, terms = shapes.summary(cup, viewer), shapes.terms_of(cup, is_member=is_member)
    dealt = shapes.rounds_of(cup, viewer, is_member=is_member)
    corrections, is_live = _corrections(cup, viewer, dealt), cup.pace == Pace.LIVE
    rules = CupRules(
        least_players=terms.variant.min_seats,
        grace=attendance.GRACE.total_seconds() if is_live else None,
        pause=progress.BREAK[cup.pace].total_seconds(),
        silence=None if is_live else attendance.longest_silence(cup).total_seconds(),
    )
    rows = standings(cup, viewer)
    is_open = not cup.is_over and entries.is_open(
        cup.planned_rounds, len(dealt), has_entered=bool(summary.you)
    )
    return CupDetails(
        **asdict(summary),
        terms=terms,
        rules=rules,
        next=_next_step(cup, len(dealt), rules.least_players),
        too_few=cup.cup.too_few,
        may_enter=is_member and is_open and summary.you != Taking.PLAYING,
        your_table=_own_table(dealt[-1]) if dealt else None,
        standings=rows,
        rounds=_rounds(cup, dealt, corrections),
        corrections=corrections,
    )


def standings(cup: Competition, viewer: User) -> list[CupStanding]:
    found, entrants = Standings(cup), cup.entrants.select_related("user").in_bulk()
    lines = [(line, entrants[line.player]) for line in found.lines() if line.player in entrants]
    return [
        CupStanding(
            place=place,
            entrant=entrant.pk,
            name=entrant.name,
            you=entrant.user_id == viewer.pk,
            state=entrant.state,
            points=line.points,
            games=found.games[entrant.pk],
            wins=line.wins,
            opponents=line.opponents,
            finalist=entrant.pk in found.final,
        )
        for place, (line, entrant) in enumerate(lines, start=1)
    ]


def _next_step(cup: Competition, dealt: int, least: int) -> NextStep | None:
    if cup.is_over:
        return None
    is_short = cup.entrants.filter(state=Taking.PLAYING, user__is_active=True).count() < least
    if cup.phase == Phase.PLANNED:
        if is_short and cup.starts <= timezone.now():
            return NextStep("end", cup.starts + progress.WAIT_FOR_PLAYERS[cup.pace])
        return NextStep("start", cup.starts)
    if is_short or dealt > cup.planned_rounds:
        return NextStep("end", cup.cup.next_round)
    return NextStep("round" if dealt < cup.planned_rounds else "final", cup.cup.next_round)


def _own_table(newest: shapes.DealtRound) -> OwnTable | None:
    running = (table for table in newest.tables if table.state == RUNNING)
    seat_in = {table.game: seat.seat for table in running for seat in table.seats if seat.you and table.game}
    game = Game.objects.filter(pk__in=seat_in, status=Status.RUNNING).first()
    if not game or seat_in[game.pk] not in engine.load(game.snapshot).state.seats_staying():
        return None
    timers = Timers.load(game.timers)
    return OwnTable(game.pk, timers.grace_until if seat_in[game.pk] in timers.absent else None)


def _rounds(cup: Competition, dealt: list[shapes.DealtRound], made: list[CupCorrection]) -> list[CupRound]:
    absences = Absence.objects.filter(score__entrant__competition=cup)
    missing = set(absences.values_list("score__fixture__round__number", "score__entrant"))
    byes = list(Bye.objects.filter(round__competition=cup).select_related("round", "entrant__user"))
    corrected = {(each.round, each.table) for each in made}

    def table_of(number: int, table: shapes.RoundTable) -> CupTable:
        seats = [CupSeat(**asdict(seat), missing=(number, seat.entrant) in missing) for seat in table.seats]
        own: Json = {"seats": seats, "corrected": (number, table.number) in corrected}
        return CupTable(**asdict(table) | own)

    def round_of(each: shapes.DealtRound) -> CupRound:
        own: Json = {
            "tables": [table_of(each.number, table) for table in each.tables],
            "final": each.number > cup.planned_rounds,
            "byes": [bye.entrant.name for bye in byes if bye.round.number == each.number],
        }
        return CupRound(**asdict(each) | own)

    return list(map(round_of, dealt))


def _corrections(cup: Competition, viewer: User, dealt: list[shapes.DealtRound]) -> list[CupCorrection]:
    made = Correction.objects.filter(fixture__round__competition=cup)
    seats = {(each.number, table.number): table.seats for each in dealt for table in each.tables}
    blocked, found = blocked_by(viewer), []
    for each in made.select_related("fixture__round", "by", "dethroned__user"):
        where = (each.fixture.round.number, each.fixture.number)
        places = [
            PlaceChange(seat.seat, seat.name, (each.before or {}).get(seat.seat), each.after[seat.seat])
            for seat in seats.get(where, [])
        ]
        found.append(
            CupCorrection(
                *where,
                by=each.by.username if each.by else _("Former player"),
                time=each.time,
                reason="" if each.by_id in blocked else each.reason,
                was_running=each.before is None,
                places=sorted(places, key=lambda change: change.after or 0),
                dethroned=each.dethroned.name if each.dethroned else None,
            )
        )
    return found
