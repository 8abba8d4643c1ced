"""Storing notices, inside the transaction that gives the reason for them."""

from collections.abc import Sequence
from datetime import datetime

from games.community.notices.deciding import fresh, timing
from games.community.notices.models import Channel, Destination, Invitation, Topic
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


def add_invitation(invitation: Invitation, *, tell: bool) -> None:
    """Queue an invitation that has arrived. Without `tell`, only the player's webhooks hear of it."""
    game, invitee, now = invitation.game, invitation.invitee, invitation.created
    if tell:
        fresh.add(fresh.for_players([invitee.pk], Topic.INVITED, now, game=game))
    fresh.add_for(invitee.destinations.on().webhooks(), Topic.INVITED, now, game=game, about=invitation.pk)


def add_anew(game: Game, user_ids: set[int | None], topic: Topic, now: datetime) -> None:
    """Queue a notice for each player, also for one who has been told of this topic before."""
    if user_ids:
        game.notices.filter(user__in=user_ids, topic=topic).delete()
        fresh.add(fresh.for_players(user_ids, topic, now, game=game))


def _vacation(timers: Timers, seat: Seat) -> datetime | None:
    return timers.pauses_of(seat.letter).vacation_until


def _forget(game: Game, seats: list[Seat], *topics: Topic) -> None:
    if seats:
        game.notices.filter(user__in=[seat.user_id for seat in seats], topic__in=topics).delete()


def _queue_waits(game: Game, table: AnyTable, seats: list[Seat], now: datetime, *, moved: bool) -> None:
    """Queue the seats' notices of a wait, but for those that they have had or are about to get."""
    awaited = [seat.user_id for seat in seats if seat.user_id and seat.deadline]
    messengers = list(Destination.objects.following(game, awaited)) if awaited else []
    notices = fresh.for_players(awaited, Topic.WAITED, now, None, messengers, game=game)
    for seat in seats:
        if seat.user and seat.deadline:
            warning = timing.warning_time(game, table, seat.user, seat.deadline, now)
            notices += fresh.for_players([seat.user_id], Topic.HURRY, now, warning, messengers, game=game)
            if not moved:
                game.notices.filter(user=seat.user, topic=Topic.HURRY, outcome="").update(due=warning)
    fresh.add(notices)


def _queue_live(game: Game, people: list[Seat], now: datetime, timers: Timers, before: Timers) -> None:
    """Call those who missed the start, by all but mail. Other live moves cost no query here."""
    if not timers.absent:
        return
    missed = (timers.deadlines.keys() - before.deadlines.keys()) & set(timers.absent)
    if called := [seat.user_id for seat in people if seat.user_id and seat.letter in missed]:
        messengers = list(Destination.objects.following(game, called))
        notices = fresh.for_players(called, Topic.WAITED, now, now, messengers, game=game)
        fresh.add(notice for notice in notices if notice.channel != Channel.MAIL)


def _queue_end(game: Game, people: list[Seat], moves: Sequence[Move], now: datetime) -> None:
    game.notices.filter(topic__in=OF_A_WAIT).delete()
    saw_it = {move.seat for move in moves if move.cause in BY_A_PERSON and not move.prepared}
    missed_it = [seat.user_id for seat in people if seat.letter not in saw_it]
    fresh.add(fresh.for_players(missed_it, Topic.OVER, now, game=game))


def _named(seats: list[Seat], events: list[Json], kind: str) -> list[Seat]:
    letters = {event["seat"] for event in events if event["type"] == kind}
    return [seat for seat in seats if seat.letter in letters]
