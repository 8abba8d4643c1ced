"""Games as they are stored. Only `games.services` writes them."""

from games.models.game import Game, Level, Pace, Seat, Series, Status, new_invite_code, path_of
from games.models.move import Cause, Move, Pack, Prepared
from games.models.uptime import Outage, Uptime
from games.models.variant import Home, Stage, Variant, version_of

__all__ = [
    "Cause",
    "Game",
    "Home",
    "Level",
    "Move",
    "Outage",
    "Pace",
    "Pack",
    "Prepared",
    "Seat",
    "Series",
    "Stage",
    "Status",
    "Uptime",
    "Variant",
    "new_invite_code",
    "path_of",
    "version_of",
]
