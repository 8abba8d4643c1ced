"""When a notice may go out."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from accounts.models import User
from games.community.notices.models import Channel, Notice
from games.engine import AnyTable
from games.models import Game
from games.services.timing.pauses import Pauses

GATHER: dict[str, timedelta] = {
    Channel.MAIL: timedelta(minutes=2),
    Channel.PUSH: timedelta(seconds=15),
    Channel.MESSENGER: timedelta(seconds=15),
}
"""How long a new notice waits for the game to settle, and for others to join it."""
GATHER_WAITS = timedelta(minutes=1)
"""The same for a wait in a shared messenger, which mustn't go by whether its player is at the table."""
GAP: dict[str, timedelta] = {
    Channel.MAIL: timedelta(minutes=10),
    Channel.PUSH: timedelta(minutes=1),
    Channel.MESSENGER: timedelta(minutes=1),
}
"""The least time between two messages to one player or chat, unless time is running out."""
AT_THE_TABLE = timedelta(seconds=60)
"""How long after a look a player still counts as present."""
LONGEST_AT_THE_TABLE = timedelta(minutes=10)
"""Who doesn't move for so long has left the table open and walked away."""
LONGEST_WARNING = timedelta(hours=12)
FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(minutes=15)


def warning_time(game: Game, table: AnyTable, user: User, deadline: datetime, now: datetime) -> datetime:
    """When a quarter of the clock is left, not counting the pauses. `now` if that has passed."""
    waiting = table.waiting()
    seconds = game.clock["answer" if waiting and waiting.kind == "window" else "turn"]
    pauses = Pauses.of(user)
    ample = pauses.between(now, deadline) - min(timedelta(seconds=seconds / 4), LONGEST_WARNING)
    return pauses.after(now, ample) if ample > timedelta() else now


def gap_end(notice: Notice, last: datetime | None) -> list[datetime]:
    """Return the end of the gap after the `last` message, if the notice has to wait for one."""
    return [last + GAP[notice.channel]] if last and not notice.attempts else []


def digest_time(user: User, hour: int, since: datetime) -> datetime:
    """The first time after `since` at which the player's clock shows `hour`."""
    zone = ZoneInfo(user.time_zone)
    today = since.astimezone(zone).date()
    times = (datetime.combine(today + timedelta(days), time(hour), zone).astimezone(UTC) for days in range(3))
    return next(each for each in times if each > since)


def retry_delay(attempts: int) -> timedelta:
    """Return the wait after that many failures."""
    return min(FIRST_RETRY * (1 << min(attempts - 1, 10)), LONGEST_RETRY)
