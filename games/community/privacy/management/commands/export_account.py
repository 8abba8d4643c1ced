from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand
from django.utils import translation

from accounts.management.naming import player_named
from games.community.privacy import export


class Command(BaseCommand):
    help = "Print a player's data as they would download it, for one who is suspended."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = player_named(name)
        with translation.override(user.language or "en"):
            for piece in export.document(user):
                self.stdout.write(piece.decode(), ending="")
