"""A variant's history in words, in the reader's language."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine import Json
from games.workshop.edition import Edition
from games.workshop.forms.editor import Editor
from games.workshop.models import Change, Deed


def entry(change: Change) -> Json:
    who = change.user.username if change.user else _("A former admin")
    deed = str(Deed(change.deed).label) % {"source": change.source}
    differences = _differences(change.before, change.after) if change.before else []
    return {"time": change.time, "sentence": f"{who} {deed}.", "differences": differences}


def _differences(before: Any, after: Any) -> list[tuple[str, str, str]]:
    """Return the editor's label and both values for each setting that differs. A lacking one is empty."""
    old, new = (Editor(Edition.load(stored)).describe() for stored in (before, after))
    lacking = ("", "")
    lines = (
        (label, old.get(key, lacking)[1], new.get(key, lacking)[1])
        for key, (label, _value) in (old | new).items()
    )
    return [(label, was, now) for label, was, now in lines if was != now]
