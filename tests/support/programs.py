"""Programs that only some tests need."""

import os
import subprocess
from contextlib import suppress

import pytest

from tools.rig.cluster import ROOT
from tools.rig.servers import MissingProgram, program


def needed(*names):
    """The path of the first that is installed. With none the test is skipped, or fails if CI is set."""
    for name in names:
        with suppress(MissingProgram):
            return program(name)
    return _missing(names[0])


def run_node(*arguments, given=None):
    """Runs a script that imports from node_modules, with `given` as its input."""
    if not (ROOT / "node_modules").exists():
        _missing("What `npm ci` installs")
    command = [needed("node"), *arguments]
    return subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE, text=True, timeout=120)


def _missing(what):
    """Skips the test, or fails it if CI is set."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} isn't installed.")
