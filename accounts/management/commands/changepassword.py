from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts.management.naming import player_named


class Command(changepassword.Command):
    """Django's, but it finds a name as the site does, and says what else has happened."""

    def handle(self, *args: Any, username: str | None, **options: Any) -> str:
        done = super().handle(*args, username=username and player_named(username).username, **options)
        return f"{done}. They are signed out everywhere, their API tokens are revoked, and push is off."
