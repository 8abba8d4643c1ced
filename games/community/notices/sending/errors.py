"""The ways in which a message can fail."""

from datetime import datetime


class NotDelivered(Exception):
    """A message didn't go out. Another try may succeed, from `retry_at` on if the server named a time."""

    def __init__(self, cause: str, *, retry_at: datetime | None = None) -> None:
        super().__init__(cause)
        self.retry_at = retry_at


class Refused(NotDelivered):
    """The server is there, and says that it won't ever take this message."""
