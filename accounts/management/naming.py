"""The account that a command's argument names."""

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User
from madsite.runtime import data


class PlayerCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")


def player_named(name: str) -> User:
    data.migrate()
    if user := User.named(name):
        return user
    raise CommandError(f"No player is called {name!r}.")
