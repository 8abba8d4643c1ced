"""`manage.py verify`: check records of finished games."""

import json
import re
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.formats.records.record import MOST_BYTES, BadRecord, Record, read
from games.formats.records.verify import Verdict, verify
from games.management.commands.referee import BAD_INPUT


def _hash(text: str) -> str:
    digits = "".join(text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise ArgumentTypeError("a hash has 64 digits from 0 to 9 and a to f")
    return digits


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadRecord(f"It can't be read: {error.strerror}.") from error


class Command(BaseCommand):
    help = (
        "Check that the shuffles of recorded games follow from their secrets, and that no card was made or "
        "lost. Exits 1 if a record is at fault, and 2 if a file is no record."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--hash", type=_hash, help="the hash that you noted when the game started")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        if options["hash"] and len(files) > 1:
            raise CommandError("A hash belongs to one game: give one file with --hash.", returncode=BAD_INPUT)
        problems, failed = [], 0
        for path in files:
            try:
                record = _read(Path(path))
            except BadRecord as error:
                problems.append(f"{path}: {error}")
                continue
            verdict = verify(record, options["hash"])
            failed += bool(verdict.fault)
            if options["json"]:
                self._print_json(path, record, verdict)
            else:
                self._print_text(path, record, verdict, noted=bool(options["hash"]))
        if problems:
            raise CommandError("\n".join(problems), returncode=BAD_INPUT)
        if failed:
            raise CommandError(f"{failed} of {len(files)} records failed.")

    def _print_json(self, path: Path, record: Record, verdict: Verdict) -> None:
        line = {
            "file": str(path),
            "ok": not verdict.fault,
            "fault": verdict.fault,
            "move": verdict.move,
            "moves": len(record.moves),
            "shuffles": verdict.shuffles,
            **({"dealer": verdict.dealer} if verdict.dealer else {}),
            "cards": len(record.deck()),
            "secret_hash": record.secret_hash.lower(),
        }
        self.stdout.write(json.dumps(line))

    def _print_text(self, path: Path, record: Record, verdict: Verdict, *, noted: bool) -> None:
        if verdict.fault:
            where = f" at move {verdict.move}" if verdict.move else ""
            self.stdout.write(f"{path}: FAILED{where}. {verdict.fault}")
            return
        whose = "that you noted" if noted else "in the record (compare it with the one shown at the start)"
        lines = [
            f"{path}: OK",
            f"The secret matches the hash {whose}:",
            f"  {record.secret_hash.lower()}",
            f"Shuffles that follow from the secret: {verdict.shuffles}",
            f"Cards followed through {len(record.moves)} moves, none made or lost: {len(record.deck())}",
        ]
        if verdict.dealer:
            lines.append(f"The series chose the dealer, which this record can't prove: {verdict.dealer}.")
        self.stdout.write("\n  ".join(lines))
