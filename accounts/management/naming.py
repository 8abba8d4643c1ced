"""The account that a command's argument names."""

from django.core.management.base import CommandError

from accounts.models import User
from madsite.runtime import data


def player_named(name: str) -> User:
    data.migrate()
    if user := User.named(name):
        return user
    raise CommandError(f"No player is called {name!r}.")
