"""When a group's or table's chat gets a notice, and which go into one line.

Everybody there sees when a line comes. So by correspondence, unlike a player's own notices, it never goes by
who is at the table, or by an order that is about to act.
"""

from collections import defaultdict
from datetime import datetime

from games import engine
from games.community.destinations.messengers import shared_news
from games.community.destinations.messengers.lines import Line
from games.community.notices.deciding import relevance, timing
from games.community.notices.deciding.queueing import OF_A_WAIT
from games.community.notices.models import Destination, Notice, Outcome, Topic
from games.models import Game, Pace
from games.services.timing import downtime
from games.services.timing.pauses import Pauses, QuietHours


def judge(chat: Destination, notice: Notice, now: datetime) -> Outcome | datetime:
    """Answer as `relevance.judge` does."""
    if notice.game and notice.topic in OF_A_WAIT:
        return _judge_wait(chat, notice, notice.game, now)
    if not (line := shared_news.of(chat, notice)):
        return Outcome.NEEDLESS
    return now if line.urgent else _after_pauses([_quiet(chat)], now) or _after_gap(chat, notice, now)


def _judge_wait(chat: Destination, notice: Notice, game: Game, now: datetime) -> Outcome | datetime:
    seat = game.seat_of(player := notice.player)
    if not chat.waits:
        return Outcome.UNWANTED
    if not (seat and seat.deadline and relevance.is_waited_for(game, seat)):
        return Outcome.NEEDLESS
    if paused_until := _after_pauses([_quiet(chat), Pauses.of(player)], now):
        return paused_until
    if seat.deadline <= now or game.outage < downtime.newest_outage():
        return now + relevance.A_MOMENT
    if notice.topic == Topic.HURRY:
        return timing.warning_time(game, engine.load(game.snapshot), player, seat.deadline, now)
    if game.pace == Pace.LIVE:
        return now
    return max(notice.created + timing.GATHER_WAITS, _after_gap(chat, notice, now))


def _quiet(chat: Destination) -> Pauses:
    start, end = chat.quiet_from, chat.quiet_until
    return Pauses(QuietHours(start, end, chat.time_zone) if start and end else None)


def _after_pauses(pauses: list[Pauses], now: datetime) -> datetime | None:
    end = max(filter(None, (each.until(now) for each in pauses)), default=None)
    return end and min(end, now + relevance.LONGEST_PAUSE)


def _after_gap(chat: Destination, notice: Notice, now: datetime) -> datetime:
    return max([now, *timing.gap_end(notice, chat.delivered)])


def lines(chat: Destination, notices: list[Notice]) -> list[tuple[Line, list[Notice]]]:
    """Return each line with the notices that it tells: first the news as it happened, then the waits."""
    found, waits = [], defaultdict[Game, list[Notice]](list)
    for notice in notices:
        if notice.game and notice.topic in OF_A_WAIT:
            waits[notice.game].append(notice)
        elif line := shared_news.of(chat, notice):
            found.append((line, [notice]))
    for game, of_game in waits.items():
        warned = {notice.user_id for notice in of_game if notice.topic == Topic.HURRY}
        for hurry in (True, False):
            told = [notice for notice in of_game if (notice.user_id in warned) == hurry]
            players = {notice.user_id for notice in told}
            if seats := [seat for seat in game.taken_seats if seat.user_id in players and seat.deadline]:
                found.append((shared_news.of_waits(chat, game, seats, hurry=hurry), told))
    return found
