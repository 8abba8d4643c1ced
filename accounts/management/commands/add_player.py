import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from accounts.models import ApiToken, User
from accounts.names import check_new_name
from madsite.runtime import data


class Command(BaseCommand):
    help = "Make an account that can play at once, and print its password."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--token", action="store_true", help="print a new API token last; also for an existing account"
        )
        parser.add_argument(
            "--admin", action="store_true", help="give the new account every right in /admin/"
        )

    def handle(self, *args: Any, name: str, token: bool, admin: bool, **options: Any) -> None:
        try:
            name = User._meta.get_field("username").clean(User.normalize_username(name), None)
            self._add(name, token=token, admin=admin)
        except ValidationError as error:
            raise CommandError(f"{name!r} can't be a name. {' '.join(error.messages)}") from error

    def _add(self, name: str, *, token: bool, admin: bool) -> None:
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
            if token:
                self.stdout.write(ApiToken.issue(existing or user, "add_player"))
