"""An admin ends a game."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.moderation import rights
from games.models import Game
from games.services.lobby import interventions


@transaction.atomic
def end_game(admin: User, game: Game, why: str = "") -> None:
    """End a game with no winner. `why` is for the log alone."""
    rights.require(admin, "moderation.end_game")
    interventions.stop(game.pk)
    rights.log(admin, game, " ".join([_("Ended the game."), why]).strip())
