"""A player's language and time zone, and what others are shown of them."""

from accounts.models import User
from games.engine import Json
from games.models import Game, Status
from games.services import announce
from games.services.correspondence import time_off


def describe(user: User) -> Json:
    return {
        "name": user.username,
        "language": user.language,
        "time_zone": user.time_zone,
        "shows_online": user.shows_online,
        "bot_account": user.is_bot,
    }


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
