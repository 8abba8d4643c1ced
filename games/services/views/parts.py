"""The parts of a view that a feature supplies."""

from accounts.models import User
from games.engine import Json
from games.models import Game
from games.services.hooks import Hook

guests: Hook[[Game], list[Json]] = Hook()
series: Hook[[Game], Json | None] = Hook()
rematch: Hook[[Game, User], Json | None] = Hook()
profile_url: Hook[[User], str] = Hook()
