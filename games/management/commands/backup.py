from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from madsite.operations.backups import saving
from madsite.operations.backups.command import BackupCommand


class Command(BackupCommand):
    help = "Write the site's database and its two keys into one private file. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a ZIP archive to make")
        parser.add_argument("--overwrite", action="store_true", help="replace an earlier backup of that name")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        saving.save(file, overwrite=overwrite)
        self.stdout.write(
            f"Wrote {file} ({file.stat().st_size / 1000:,.0f} kB). "
            "Keep it private: it holds the site's keys and every hidden card."
        )
