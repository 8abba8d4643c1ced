"""A player's language and time zone, and what others are shown of them."""

from typing import Annotated

from django.db import transaction
from msgspec import Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import Game, Status
from games.services import announce
from games.services.correspondence import time_off
from games.services.lobby import rated_tables
from games.services.shapes import LanguageOrEmpty
from madsite.runtime.database import locks


class Account(Struct):
    name: str
    language: Annotated[LanguageOrEmpty, doc("If empty, `Accept-Language` decides.")]
    time_zone: str
    shows_online: Annotated[bool, doc("Whether others see you online at tables by correspondence.")]
    bot_account: Annotated[bool, doc("The account is marked as a bot. Once it has played, that stays.")]
    guest: Annotated[bool, doc("The account has no password yet. `me/complete/` gives it one.")]


def describe(user: User) -> Account:
    return Account(
        user.username, user.language, user.time_zone, user.shows_online, user.is_bot, user.is_guest
    )


def change(user: User, **fields: object) -> None:
    """Set fields of the account to values that the caller has checked. Raises a `Problem` for `is_bot`."""
    with transaction.atomic():
        if "is_bot" in fields:
            locks.until_commit(f"games of {user.pk}")
            user.refresh_from_db(fields=["is_bot", "bot_since"])
            rated_tables.check_marking(user, is_bot=bool(fields["is_bot"]))
        for name, value in fields.items():
            setattr(user, name, value)
        user.save(update_fields=list(fields))
    if "time_zone" in fields:
        time_off.move_deadlines(user)
    if "shows_online" in fields:
        games = Game.objects.filter(seats__user=user).exclude(status=Status.FINISHED)
        for game_id in games.values_list("pk", flat=True):
            announce.look_again(game_id)
