from argparse import ArgumentParser
from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management.base import BaseCommand, CommandError

from games.privacy import sessions
from games.privacy.management import player_named


class Command(BaseCommand):
    help = "Turn off two-factor login for a player who has lost both their app and their recovery codes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the player's name, as their profile spells it")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        if not Authenticator.objects.filter(user=user).delete()[0]:
            raise CommandError(f"{name} has no two-factor login. Nothing was changed.")
        # The lost phone may still be signed in.
        sessions.end_all(user.pk)
        self.stdout.write(f"{name} is signed out everywhere, and can sign in with the password alone.")
