from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management.base import CommandError

from accounts import alerts
from accounts.management.naming import PlayerCommand, player_named
from games.community.privacy import sessions
from games.services import revoking


class Command(PlayerCommand):
    help = "Turn off two-factor login for a player who has lost both their app and their recovery codes."

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        if not Authenticator.objects.filter(user=user).delete()[0]:
            raise CommandError(f"{name} has no two-factor login. Nothing was changed.")
        # The lost phone may still be signed in.
        sessions.end_all(user.pk)
        revoking.revoke_access(user)
        alerts.tell(user, "two-factor off")
        self.stdout.write(
            f"{user.username} is signed out everywhere, and can sign in with the password alone. "
            "Their API tokens are revoked, and push is off."
        )
