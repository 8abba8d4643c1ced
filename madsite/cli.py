"""`manage.py` in a checkout, and the `madsite` command of an installed package."""

import gc
import os
import sys
from importlib import import_module

from madsite.runtime.memory import THRESHOLDS


def main() -> None:
    # Loading the site makes many objects and little garbage.
    gc.set_threshold(*THRESHOLDS)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")
    try:
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line
        from django.db import InternalError, OperationalError
    except ImportError:
        sys.exit("Django isn't installed for this Python. Run `make setup`, then use .venv/bin/python.")
    try:
        # Left to itself, Django hides a bad setting behind "Unknown command".
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except (OperationalError, InternalError) as error:
        if "--traceback" in sys.argv:
            raise
        which = "The database of DATABASE_URL" if os.environ.get("DATABASE_URL") else "The database"
        sys.exit(f"{which} can't be used: {error}")
