"""What the outbox asks of messengers and of webhooks."""

from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer, Request
from games.community.notices.models import Destination, Notice


class Parcel(NamedTuple):
    notices: list[Notice]
    request: Request


class Verdict(NamedTuple):
    """What an answer that isn't a success means."""

    detail: str = ""
    """The server's own reason, for the destination's owner."""
    retry_after: str = ""
    is_final: bool = False
    """The message will never be taken."""
    is_gone: bool = False
    """Nor will any other."""
    moved_to: Address | None = None


class Sender(Protocol):
    BREATH: timedelta
    """The least time from one call's end to the next."""

    def claim(self, destination: Destination, now: datetime) -> list[Notice]:
        """Take what is to be sent now out of the outbox."""

    def pack(self, destination: Destination, address: Address, notices: list[Notice]) -> Parcel:
        """Make a request of as many of the claimed notices as fit into one."""

    def read(self, destination: Destination, address: Address, answer: Answer) -> Verdict: ...
