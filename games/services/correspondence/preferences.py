"""A player's language and time zone, and what others are shown of them."""

from typing import Annotated

from msgspec import Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import Game, Status
from games.services import announce
from games.services.correspondence import time_off


class Account(Struct):
    name: str
    language: Annotated[str, doc("`en` or `de`. If empty, `Accept-Language` decides.")]
    time_zone: str
    shows_online: Annotated[bool, doc("Whether others see you online at tables by correspondence.")]
    bot_account: Annotated[bool, doc("The account is marked as a bot.")]
    guest: Annotated[bool, doc("The account has no password yet. `me/complete/` gives it one.")]


def describe(user: User) -> Account:
    return Account(
        user.username, user.language, user.time_zone, user.shows_online, user.is_bot, user.is_guest
    )


def change(user: User, **fields: object) -> None:
    """Set fields of the account to values that the caller has checked."""
    for name, value in fields.items():
        setattr(user, name, value)
    user.save(update_fields=list(fields))
    if "time_zone" in fields:
        time_off.move_deadlines(user)
    if "shows_online" in fields:
        games = Game.objects.filter(seats__user=user).exclude(status=Status.FINISHED)
        for game_id in games.values_list("pk", flat=True):
            announce.look_again(game_id)
