import secrets
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from accounts.models import ApiToken, Scope, User
from accounts.names import check_new_name
from madsite.runtime import data

MOST_DAYS = 3650


class Command(BaseCommand):
    help = "Make an account that can play at once, and print its password."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--token", action="store_true", help="print a new API token last; also for an existing account"
        )
        parser.add_argument("--scope", choices=Scope.values, help="what the token may do (default: play)")
        parser.add_argument("--days", type=int, help="after how many the token expires (default: never)")
        parser.add_argument(
            "--admin", action="store_true", help="give the new account every right in /admin/"
        )

    def handle(self, *args: Any, name: str, token: bool, admin: bool, **options: Any) -> None:
        scope, days = options["scope"], options["days"]
        if not token and (scope or days is not None):
            raise CommandError("--scope and --days describe a token. Add --token.")
        if days is not None and not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}.")
        try:
            name = User._meta.get_field("username").clean(User.normalize_username(name), None)
            user = self._add(name, token=token, admin=admin)
        except ValidationError as error:
            raise CommandError(f"{name!r} can't be a name. {' '.join(error.messages)}") from error
        if token:
            expires = timezone.now() + timedelta(days=days) if days else None
            self.stdout.write(ApiToken.issue(user, "add_player", scope or Scope.PLAY, expires))

    def _add(self, name: str, *, token: bool, admin: bool) -> User:
        data.migrate()
        password = secrets.token_urlsafe(12)
        user = User(username=name, is_staff=admin, is_superuser=admin)
        user.set_password(password)
        with transaction.atomic():
            existing = User.named(name)
            # Whoever happened to sign up as "admin" must not become one.
            if existing and (admin or not token):
                raise CommandError(f"The name {existing.username} is taken. Choose another.")
            if existing:
                self.stdout.write(f"{existing.username} has an account already, and gets another token.")
            else:
                check_new_name(name)
                user.save()
                self.stdout.write(f"Added {name} with the password {password}")
        return existing or user
