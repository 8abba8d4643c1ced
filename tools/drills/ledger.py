"""What the clients sent and got, and what the site holds afterwards. Plain data, for `checks` to compare."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime


class Failed(Exception):
    """A drill has failed. The message names the cause."""


def require(condition, cause):
    if not condition:
        raise Failed(cause)


@dataclass
class Attempt:
    """One move of a client, however often it was sent. Times are `time.monotonic`."""

    game: int
    seat: str
    key: str
    body: dict
    over_http: bool = False
    sent: float = 0
    answered: float | None = None
    answers: list[int | str] = field(default_factory=list)
    """The `seq` of each acknowledgement, or the code of a refusal."""
    unanswered: int = 0
    """How often it met a dead line or a fault of the site."""
    on_its_way_to: str | None = None

    @property
    def acknowledged(self):
        return any(isinstance(answer, int) for answer in self.answers)

    @property
    def seconds(self):
        return self.answered - self.sent


@dataclass
class Receipt:
    """What one client got of one game, in the order in which it came."""

    game: int
    token: str = field(repr=False)
    name: str
    moves: list[tuple[int, list]] = field(default_factory=list)
    """Each `seq` with its events."""
    view: dict | None = None
    drops: int = 0
    """How often its socket was lost, or its poll failed."""
    true_events: list | None = None
    true_view: dict | None = None
    """These two are what the API tells the same account afterwards."""

    @property
    def seq(self):
        return self.moves[-1][0] if self.moves else 0


@dataclass
class StoredMove:
    seq: int
    time: datetime
    cause: str
    seat: str
    key: str
    sent: dict | None
    events: list[dict]

    @property
    def is_time_out(self):
        return self.events[0]["type"] == "timed_out"

    @property
    def is_close(self):
        return self.cause == "clock" and not self.seat and self.events[0]["type"] != "new_day"


@dataclass
class StoredGame:
    id: int
    seq: int
    size: int
    clock: dict
    time_zone: str
    snapshot: dict
    result: dict | None
    moves: list[StoredMove]
    record: bytes | None = None
    """As the API gives it."""


@dataclass
class Ledger:
    attempts: list[Attempt] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    hashes: dict[int, str] = field(default_factory=dict)
    """For each game that was dealt, the hash of its secret that was shown then."""
    games: dict[int, StoredGame] = field(default_factory=dict)
    errors: Counter = field(default_factory=Counter)
    """Each fault of the site or the line that a client met, by its code or its exception."""
