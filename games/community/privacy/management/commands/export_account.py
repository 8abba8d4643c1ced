from typing import Any

from django.utils import translation

from accounts.management.naming import PlayerCommand, player_named
from games.community.privacy import export


class Command(PlayerCommand):
    help = "Print a player's data as they would download it, for one who is suspended."

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        with translation.override(user.language or "en"):
            for piece in export.document(user):
                self.stdout.write(piece.decode(), ending="")
