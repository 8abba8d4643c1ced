from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from accounts.models import User
from games.models import Game
from madsite.operations.backups.command import BackupCommand
from madsite.operations.backups.restoring import Restore


class Command(BackupCommand):
    help = (
        "Put a backup into a stopped site, and migrate it. With DATABASE_URL, a backup of SQLite is moved "
        "into PostgreSQL."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="as `backup` wrote it")
        parser.add_argument(
            "--replace", action="store_true", help="even if the site holds data, which is then kept aside"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        restore = Restore(file, self.stdout.write, replace=replace)
        restore.run()
        self.stdout.write(
            f"Restored the backup of {restore.manifest.made:%Y-%m-%d %H:%M %Z}. "
            f"Accounts: {User.objects.count()}. Games: {Game.objects.count()}. "
            "Their clocks get the time since then back when the site starts."
        )
