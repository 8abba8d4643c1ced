"""Where the peers and the earlier release are kept, outside the project."""

import os
import tempfile
from pathlib import Path


def cached(name, fetch):
    """The folder of that name. The first time, `fetch` gets an empty one to fill."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "madsite"
    if not (cache / name).exists():
        cache.mkdir(parents=True, exist_ok=True)
        # A download that breaks off must not pass for a whole one.
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            folder = Path(scratch) / name
            folder.mkdir()
            fetch(folder)
            folder.rename(cache / name)
    return cache / name
