"""Where the code and the data lie."""

from pathlib import Path

from madsite import environment

SOURCE_DIR = Path(__file__).resolve().parents[2]
_home = SOURCE_DIR if (SOURCE_DIR / "manage.py").exists() else Path.cwd()
DATA_DIR = Path(environment.text("MADSITE_DATA_DIR", str(_home / "data"))).expanduser().resolve()
