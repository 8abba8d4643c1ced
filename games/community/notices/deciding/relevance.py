"""Whether a notice is to be sent now, later or never, judged by how things stand at this moment."""

from datetime import datetime, timedelta

from accounts.models import User
from games import engine
from games.community.notices import group_news
from games.community.notices.deciding import timing
from games.community.notices.models import Channel, Mailing, Notice, Outcome, Preferences, Topic
from games.models import Game, Pace, Seat, Status
from games.services.play import instructions
from games.services.timing import downtime
from games.services.timing.pauses import Pauses
from games.services.timing.timers import Timers

A_MOMENT = timedelta(seconds=30)
LONGEST_PAUSE = timedelta(hours=1)
"""A player can cut a vacation or their quiet hours short, so a notice held by one is looked at again."""


def judge(notice: Notice, preferences: Preferences, now: datetime) -> Outcome | datetime:
    """The reason to close it, `now` to send it, or the time at which to judge it again."""
    if not preferences.wants(notice):
        return Outcome.UNWANTED
    game = notice.game
    seat = game.seat_of(preferences.user) if game else None
    told = None if game else group_news.told(notice)
    if not (_is_news(notice, game, seat) if game else told):
        return Outcome.NEEDLESS
    if told and told.urgent:
        return now
    if paused_until := Pauses.of(preferences.user).until(now):
        return min(paused_until, now + LONGEST_PAUSE)
    times = [now]
    if game and seat and notice.topic in (Topic.WAITED, Topic.HURRY):
        times += _held_by_game(notice, game, seat, preferences, now)
    if notice.topic != Topic.HURRY:
        times += _held_for_batching(notice, preferences)
    return max(times)


def _is_news(notice: Notice, game: Game, seat: Seat | None) -> bool:
    if notice.topic == Topic.INVITED:
        return is_invited(game, notice.player)
    if not seat:
        return False
    if notice.topic == Topic.DECLINED and game.status != Status.OPEN:
        return False
    if notice.topic == Topic.OUT and (game.status != Status.RUNNING or seat.held_by_computer):
        return False
    if notice.topic == Topic.STOPPED and not instructions.has_stopped(seat):
        return False
    if notice.topic in (Topic.OVER, Topic.DECLINED, Topic.OUT, Topic.STOPPED):
        return not seat.seen or seat.seen < notice.created
    if notice.topic == Topic.STOOD_IN:
        return game.status == Status.RUNNING and seat.held_by_computer
    return is_waited_for(game, seat) and not (game.pace == Pace.LIVE and notice.channel == Channel.MAIL)


def is_invited(game: Game, user: User) -> bool:
    return game.status == Status.OPEN and not game.seat_of(user) and game.invited.filter(pk=user.pk).exists()


def is_waited_for(game: Game, seat: Seat) -> bool:
    """Whether the game waits for the seat. A live one counts only while its player has missed the start."""
    if game.pace == Pace.LIVE and seat.letter not in Timers.load(game.timers).absent:
        return False
    return game.status == Status.RUNNING and seat.deadline is not None


def _held_by_game(
    notice: Notice, game: Game, seat: Seat, preferences: Preferences, now: datetime
) -> list[datetime]:
    """Return the times until which the game puts a notice off.

    None of them closes it: a player can leave without moving, and an order can be withdrawn.
    """
    times = []
    if seat.seen and notice.topic == Topic.WAITED:
        times.append(min(seat.seen + timing.AT_THE_TABLE, notice.created + timing.LONGEST_AT_THE_TABLE))
    overdue, owed_time = seat.deadline and seat.deadline <= now, game.outage < downtime.newest_outage()
    if overdue or owed_time or seat.letter in Timers.load(game.timers).planned:
        times.append(now + A_MOMENT)
    if seat.deadline and notice.topic == Topic.HURRY:
        table = engine.load(game.snapshot)
        times.append(timing.warning_time(game, table, preferences.user, seat.deadline, now))
    return times


def _held_for_batching(notice: Notice, preferences: Preferences) -> list[datetime]:
    """Return the time of the daily mail, or the end of the gap after the last message."""
    by_mail = notice.channel == Channel.MAIL
    if by_mail and preferences.mail == Mailing.DAILY:
        return [timing.digest_time(preferences.user, preferences.digest_hour, notice.created)]
    if notice.destination:
        return timing.gap_end(notice, notice.destination.delivered)
    return timing.gap_end(notice, preferences.last_mail if by_mail else preferences.last_push)
