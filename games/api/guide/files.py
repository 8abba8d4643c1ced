"""Which files of the project the site serves, and where. A file goes by its path from the project's root."""

from functools import cache

from django.conf import settings
from django.urls import reverse

GUIDE = "docs/clients/"
FIRST_PAGE = f"{GUIDE}api.md"
_SERVED = ("docs/**/*.md", "CHANGELOG.md", "examples/*.*")


@cache
def by_name() -> dict[str, str]:
    """By what follows /api/docs/. No other file can be asked for."""
    root = settings.MANUAL_DIR
    files = sorted(str(path.relative_to(root)) for pattern in _SERVED for path in root.glob(pattern))
    return {_name(file): file for file in files}


def guide() -> list[str]:
    others = [file for file in by_name().values() if file.startswith(GUIDE) and file != FIRST_PAGE]
    return [FIRST_PAGE, *others]


def address(file: str) -> str | None:
    """None for what only the source has, such as the tests."""
    return reverse("api-guide", args=[_name(file)]) if _name(file) in by_name() else None


def text(file: str) -> str:
    return (settings.MANUAL_DIR / file).read_text(encoding="utf-8")


def is_page(file: str) -> bool:
    return file.endswith(".md")


def _name(file: str) -> str:
    return f"{file.removeprefix('docs/').removesuffix('.md').lower()}/" if is_page(file) else file
