"""Storing notices, inside the transaction that gives the reason for them."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from games.community.notices.deciding import timing
from games.community.notices.models import Channel, Notice, Topic
from games.engine import AnyTable, Json
from games.models import Cause, Game, Move, Pace, Seat
from games.services.play.play import Play
from games.services.timing.timers import Timers

OF_A_WAIT = (Topic.WAITED, Topic.HURRY)
BY_A_PERSON = (Cause.PLAYER, Cause.RESIGNATION)


def after_save(play: Play, before: Timers, **signal: object) -> None:
    """Bring the notices in line with a game that has just been saved."""
    game, moves, now, timers = play.game, play.moves, play.now, play.timers
    people = [seat for seat in game.taken_seats if seat.user_id]
    if game.result:
        if moves and game.opened_by_correspondence:
            _queue_end(game, people, moves, now)
    elif game.pace == Pace.LIVE:
        _queue_live(game, people, now, timers, before)
    else:
        events = [event for move in moves for event in move.seen_by(None)]
        returned = _named(people, events, "returned")
        changed = [
            seat
            for seat in people
            if seat in returned or timers.deadlines.get(seat.letter) != before.deadlines.get(seat.letter)
        ]
        # A new day is recorded by whatever next touches the game, such as the start of a vacation.
        moved = any(event["type"] != "new_day" for event in events)
        _forget(game, [seat for seat in changed if moved or not seat.deadline], *OF_A_WAIT)
        # A warning from before a vacation is given again when the clock goes on.
        paused = [seat for seat in changed if _vacation(timers, seat) != _vacation(before, seat)]
        _forget(game, paused, Topic.HURRY)
        _queue_waits(game, play.table, changed, now, moved=moved)
        add_anew(game, {seat.user_id for seat in play.roster.newly_stopped()}, Topic.STOPPED, now)
        # Only a place is news. In a match, going out gives none.
        placed = [seat for seat in _named(people, events, "went_out") if seat.place]
        add_anew(game, {seat.user_id for seat in placed}, Topic.OUT, now)
        add_anew(game, {seat.user_id for seat in _named(people, events, "stood_in")}, Topic.STOOD_IN, now)


def add_invitation(game: Game, user_id: int, now: datetime) -> None:
    _add(_fresh(game, [user_id], Topic.INVITED, now))


def add_anew(game: Game, user_ids: set[int | None], topic: Topic, now: datetime) -> None:
    """Queue a notice for each player, also for one who has been told of this topic before."""
    if user_ids:
        game.notices.filter(user__in=user_ids, topic=topic).delete()
        _add(_fresh(game, user_ids, topic, now))


def _vacation(timers: Timers, seat: Seat) -> datetime | None:
    return timers.pauses_of(seat.letter).vacation_until


def _forget(game: Game, seats: list[Seat], *topics: Topic) -> None:
    if seats:
        game.notices.filter(user__in=[seat.user_id for seat in seats], topic__in=topics).delete()


def _queue_waits(game: Game, table: AnyTable, seats: list[Seat], now: datetime, *, moved: bool) -> None:
    """Queue the seats' notices of a wait, but for those that they have had or are about to get."""
    notices = []
    for seat in seats:
        if seat.user and seat.deadline:
            notices += _fresh(game, [seat.user_id], Topic.WAITED, now)
            warning = timing.warning_time(game, table, seat.user, seat.deadline, now)
            notices += _fresh(game, [seat.user_id], Topic.HURRY, now, due=warning)
            if not moved:
                game.notices.filter(user=seat.user, topic=Topic.HURRY, outcome="").update(due=warning)
    _add(notices)


def _queue_live(game: Game, people: list[Seat], now: datetime, timers: Timers, before: Timers) -> None:
    """Queue a push for those who missed the start. Other live moves cost no query here."""
    if not timers.absent:
        return
    missed = (timers.deadlines.keys() - before.deadlines.keys()) & set(timers.absent)
    called = [seat.user_id for seat in people if seat.letter in missed]
    _add(notice for notice in _fresh(game, called, Topic.WAITED, now, now) if notice.channel == Channel.PUSH)


def _queue_end(game: Game, people: list[Seat], moves: Sequence[Move], now: datetime) -> None:
    game.notices.filter(topic__in=OF_A_WAIT).delete()
    saw_it = {move.seat for move in moves if move.cause in BY_A_PERSON and not move.prepared}
    _add(_fresh(game, [seat.user_id for seat in people if seat.letter not in saw_it], Topic.OVER, now))


def _named(seats: list[Seat], events: list[Json], kind: str) -> list[Seat]:
    letters = {event["seat"] for event in events if event["type"] == kind}
    return [seat for seat in seats if seat.letter in letters]


def _fresh(
    game: Game, user_ids: Iterable[int | None], topic: Topic, now: datetime, due: datetime | None = None
) -> list[Notice]:
    return [
        Notice(game=game, user_id=user_id, topic=topic, channel=channel, created=now, due=due or now + delay)
        for user_id in filter(None, user_ids)
        for channel, delay in timing.GATHER.items()
    ]


def _add(notices: Iterable[Notice]) -> None:
    if rows := list(notices):
        Notice.objects.bulk_create(rows, ignore_conflicts=True)
