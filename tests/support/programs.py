"""Programs that only some tests need."""

import os
from contextlib import suppress

import pytest

from tools.rig.servers import MissingProgram, program


def needed(*names):
    """The path of the first that is installed. With none the test is skipped, or fails if CI is set."""
    for name in names:
        with suppress(MissingProgram):
            return program(name)
    return missing(names[0])


def missing(what):
    """Skips the test, or fails it if CI is set."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} isn't installed.")
