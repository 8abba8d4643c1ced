from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from accounts import alerts, resets
from accounts.management.naming import player_named


class Command(BaseCommand):
    help = "Print a link with which a player can set a new password, once and within three days."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        self.stdout.write(f"Give this link to {user.username} alone. It works once, within three days.")
        self.stdout.write(resets.link(user))
        alerts.tell(user, "reset link")
