"""`manage.py referee`: play case files and check what they expect."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.formats import variant_files
from games.formats.cases.format import BadCase, content_of, read_file
from games.formats.cases.referee import Verdict, judge
from games.formats.toml import BadFile
from games.text.cards import new_card_names
from games.text.events import event_text
from games.text.refusals import refusal_text

BAD_INPUT = 2


class Command(BaseCommand):
    help = "Play the cases of TOML files. Exits 1 if an expectation fails, and 2 if a file can't be played."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each case")
        parser.add_argument("--variant", type=Path, metavar="FILE", help="a variant that cases can name")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        verdicts, problems = [], []
        try:
            own = variant_files.read(content_of(Path(options["variant"])))[0] if options["variant"] else None
        except (BadCase, BadFile) as error:
            raise CommandError(f"{options['variant']}: {error}", returncode=BAD_INPUT) from error
        for doubt in variant_files.doubts(own) if own else ():
            self.stderr.write(f"{options['variant']}: {doubt}")
        for path in files:
            try:
                cases = read_file(Path(path))
            except BadCase as error:
                problems.append(f"{path}: {error}")
                continue
            for name, case in cases.items():
                try:
                    verdicts.append(judge(case, own if own and own.name == case.variant else None))
                except BadCase as error:
                    problems.append(f"{path}: case {name!r}: {error}")
                else:
                    (self._print_json if options["json"] else self._print_text)(name, verdicts[-1])
        failed = sum(bool(verdict.failures) for verdict in verdicts)
        if problems:
            raise CommandError("\n".join(problems), returncode=BAD_INPUT)
        if failed:
            raise CommandError(f"{failed} of {len(verdicts)} cases failed.")
        if not options["json"]:
            self.stdout.write(f"Cases passed: {len(verdicts)}")

    def _print_json(self, name: str, verdict: Verdict) -> None:
        self.stdout.write(json.dumps(verdict.as_json(name)))

    def _print_text(self, name: str, verdict: Verdict) -> None:
        table = verdict.table
        names = {seat: seat for seat in table.state.seats} | new_card_names(table.variant)
        lines = []
        for entry in verdict.entries:
            lines += [event_text(event.seen_by(None), names) for event in entry.events]
            if entry.refusal:
                lines.append(f"Refused: {entry.text.removeprefix('!')}. {refusal_text(entry.refusal, names)}")
        lines += [f"FAILED: {failure}" for failure in verdict.failures]
        self.stdout.write("\n  ".join([name, *lines]) + "\n\n")
