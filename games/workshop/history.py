"""A variant's history in words, in the reader's language."""

from functools import lru_cache
from typing import Any

import msgspec
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Struct

from games.models import Home
from games.services.shapes import Time
from games.text.isolation import isolated
from games.workshop.edition import Edition
from games.workshop.forms.editor import Editor
from games.workshop.models import Change, Deed
from madsite.runtime import priority

CHANGES_A_PAGE = 10


class ChangedSetting(Struct):
    label: str
    before: str
    after: str


class VariantChange(Struct):
    """A line of a variant's history."""

    time: Time
    revision: int
    sentence: str
    differences: list[ChangedSetting]


def entry(change: Change) -> VariantChange:
    who = isolated(change.user.username) if change.user else _("A former admin")
    deed = str(Deed(change.deed).label) % {"source": isolated(change.source)}
    differences = _differences(change.before, change.after, change.variant.home) if change.before else []
    return VariantChange(change.time, change.revision, f"{who} {deed}.", differences)


def _differences(before: Any, after: Any, home: str) -> list[ChangedSetting]:
    """Return the editor's label and both values for each setting that differs. A lacking one is empty."""
    old, new = (_settings(msgspec.json.encode(each), home, get_language()) for each in (before, after))
    lacking = ("", "")
    lines = (
        ChangedSetting(label, old.get(key, lacking)[1], new.get(key, lacking)[1])
        for key, (label, _value) in (old | new).items()
    )
    return [line for line in lines if line.before != line.after]


@lru_cache(maxsize=2 * CHANGES_A_PAGE)
def _settings(stored: bytes, home: str, language: str) -> dict[str, tuple[str, str]]:
    """Describe an edition. That takes a whole form, and one change's `before` is the `after` of the next."""
    priority.give_way()
    return Editor(msgspec.json.decode(stored, type=Edition), listed=home == Home.SITE).describe()
