"""Games as they are stored. Only `games.services` writes them."""

from games.models.game import Game, Level, Pace, Seat, Series, Status, Void, WaitReason, path_of
from games.models.group import Group, Member, new_invite_code
from games.models.move import Cause, Move, Pack, Prepared
from games.models.uptime import Outage, Uptime
from games.models.variant import Home, Stage, Variant, version_of

__all__ = [
    "Cause",
    "Game",
    "Group",
    "Home",
    "Level",
    "Member",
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
    "Void",
    "WaitReason",
    "new_invite_code",
    "path_of",
    "version_of",
]
