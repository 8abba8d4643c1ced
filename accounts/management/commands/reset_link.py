from typing import Any

from accounts import alerts, resets
from accounts.management.naming import PlayerCommand, player_named


class Command(PlayerCommand):
    help = "Print a link with which a player can set a new password, once and within three days."

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        self.stdout.write(f"Give this link to {user.username} alone. It works once, within three days.")
        self.stdout.write(resets.link(user))
        alerts.tell(user, "reset link")
