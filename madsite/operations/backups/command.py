"""What the commands `backup` and `restore` share."""

import signal
import sys
from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection


class BackupCommand(BaseCommand):
    # Django's checks would make a secret key where there is none.
    requires_system_checks = ()

    def run_from_argv(self, argv: Any) -> None:
        # A pool's spare connections would look like another process.
        connection.settings_dict["OPTIONS"].pop("pool", None)
        # Either way the unfinished files are removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            super().run_from_argv(argv)
        except KeyboardInterrupt:
            sys.exit("Stopped before the end.")
