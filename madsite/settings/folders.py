"""Where the code and the data lie."""

from pathlib import Path

from madsite.runtime import environment

SOURCE_DIR = Path(__file__).resolve().parents[2]
_is_checkout = (SOURCE_DIR / "manage.py").exists()
# The wheel carries templates and manual inside the package, where they clash with no other project's.
TEMPLATE_DIR = SOURCE_DIR / ("templates" if _is_checkout else "madsite/templates")
MANUAL_DIR = SOURCE_DIR if _is_checkout else SOURCE_DIR / "madsite/manual"
_home = SOURCE_DIR if _is_checkout else Path.cwd()
DATA_DIR = Path(environment.text("MADSITE_DATA_DIR", str(_home / "data"))).expanduser().resolve()
STATIC_DIR = Path(environment.text("MADSITE_STATIC_DIR", str(DATA_DIR))).expanduser().resolve()
