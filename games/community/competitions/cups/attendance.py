"""The rule for players who are missing. The caller has locked the cup."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Q

from games import engine
from games.community.competitions import settling
from games.community.competitions.cups.models import Absence
from games.community.competitions.models import Competition, Entrant, Fixture, Kind, Taking
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.engine import Seat
from games.models import Game, Outage, Pace, Status
from games.models import Seat as SeatRow
from games.services import access
from games.services.play import seat_changes
from games.services.play.play import Play
from games.services.play.roster import people_playing, people_staying
from games.services.timing.clocks import Clock

GRACE = timedelta(minutes=3)
LONGEST_SILENCE = timedelta(days=7)


def longest_silence(cup: Competition) -> timedelta:
    """Return how long a table by correspondence waits for a move. Quiet hours can double a turn."""
    return max(LONGEST_SILENCE, timedelta(seconds=2 * Clock(**cup.clock).turn))


def give_grace(game_id: int, now: datetime) -> None:
    """Keep the clocks of a live table that has just been dealt from costing those who are on their way."""
    if game := access.load(game_id, lock=True):
        play = Play(game)
        play.timers.move_grace(now + GRACE)
        play.save()
        # The cup's call says the same, and a push with both would lead to neither.
        game.notices.filter(topic=Topic.WAITED).delete()


def check(cup: Competition, now: datetime) -> None:
    """Deal with those whom a running table has waited for long enough."""
    seats = SeatRow.objects.filter(game__fixture__in=settling.unsettled(cup), game__status=Status.RUNNING)
    if cup.pace == Pace.LIVE:
        # This comes every few seconds, and on SQLite all moves wait for it.
        seats = seats.filter(Q(held_by_computer=True) | Q(seen=None))
    for game_id in sorted(set(seats.values_list("game", flat=True))):
        game = access.load(game_id, lock=True)
        if game and game.status == Status.RUNNING:
            forfeited = _drop_missing(cup, Play(game), now)
            _note_missing(cup, Fixture.objects.get(game=game), forfeited)


def _drop_missing(cup: Competition, play: Play, now: datetime) -> list[Seat]:
    """Take the missing players out of a game, or give them stand-ins. Return the seats that are out."""
    overdue = _overdue(cup, play, now)
    # Where nobody has come, nobody must win by being the last to forfeit. Stand-ins all round end a game.
    others_came = cup.pace == Pace.LIVE and overdue != people_playing(play.game, play.table)
    for seat in overdue:
        (seat_changes.forfeit if others_came else seat_changes.hand_over)(play, seat)
    superfluous = _superfluous(play.game, play.table)
    for seat in superfluous:
        seat_changes.forfeit(play, seat)
    play.save()
    return overdue + superfluous if others_came else superfluous


def _overdue(cup: Competition, play: Play, now: datetime) -> list[Seat]:
    """Return who hasn't come to a live table in time, or keeps one by correspondence waiting too long."""
    game, timers, playing = play.game, play.timers, people_playing(play.game, play.table)
    if cup.pace == Pace.LIVE:
        is_over = timers.grace_until and timers.grace_until <= now
        return [seat for seat in playing if is_over and seat in timers.absent]
    last_move = game.moves.values_list("time", flat=True).get(seq=game.seq)
    outages = Outage.objects.filter(end__gt=last_move)
    down = sum((each.end - max(each.start, last_move) for each in outages), timedelta())
    is_over = now - last_move - down >= longest_silence(cup)
    return [seat for seat in playing if is_over and seat in timers.deadlines]


def _superfluous(game: Game, table: engine.AnyTable) -> list[Seat]:
    """Return the stand-ins once they can change no person's place, so that nobody waits for them."""
    playing = people_playing(game, table)
    unseen = [seat for seat in game.taken_seats if seat.letter in playing and not seat.seen]
    if table.result or len(playing) > 1 or unseen:
        return []
    return [seat for seat in people_staying(game, table) if seat not in playing]


def note_stand_ins(sender: Competition, fixture: Fixture, stand_ins: list[Seat], **signal: object) -> None:
    if sender.kind == Kind.CUP:
        _note_missing(sender, fixture, stand_ins)


def _note_missing(cup: Competition, fixture: Fixture, seats: Collection[Seat]) -> None:
    """Leave these seats' players out of later rounds until they come back, and tell them."""
    if not (scores := list(fixture.scores.filter(seat__in=seats, absence=None))):
        return
    Absence.objects.bulk_create(Absence(score=score) for score in scores)
    dropped = Entrant.objects.filter(scores__in=scores, state=Taking.PLAYING, user__isnull=False)
    group_news.queue(Topic.CUP, cup.group_id, cup.pk, list(dropped.values_list("user", flat=True)))
    dropped.update(state=Taking.PAUSED)
