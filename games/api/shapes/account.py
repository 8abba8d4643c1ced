"""The player's own account."""

from typing import Annotated

from msgspec import Meta, Struct

from games.api.shapes import Shape, Time, doc

TimeOfDay = Annotated[str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["22:00"])]


class Account(Struct):
    name: str
    language: Annotated[str, doc("`en` or `de`. If empty, `Accept-Language` decides.")]
    time_zone: str
    shows_online: Annotated[bool, doc("Whether others see you online at tables by correspondence.")]
    bot_account: Annotated[bool, doc("The account is marked as a bot.")]


class QuietHours(Shape):
    """In your time zone."""

    from_: TimeOfDay
    until: TimeOfDay


class TimeOff(Struct):
    """When your clocks stand still in games by correspondence."""

    time_zone: str
    quiet_hours: QuietHours | None
    vacation_until: Time | None
    vacation_days_left: int
    vacation_days: Annotated[int, doc("For each calendar year.")]
