import os
import shutil

import pytest

from tests.rig.cluster import ROOT


def needed(name, path=None):
    found = shutil.which(name) or shutil.which(name, path=path)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} isn't on the PATH.")
    return found


@pytest.fixture(scope="session")
def uv():
    return needed("uv", ROOT / ".uv" / "bin")
