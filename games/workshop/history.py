"""A variant's history in words, in the reader's language."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.workshop.edition import Edition
from games.workshop.forms.editor import Editor
from games.workshop.models import Change, Deed


@dataclass(frozen=True)
class Difference:
    what: str
    old: str
    """Empty where there was no such thing, as `new` is where there no longer is."""
    new: str


@dataclass(frozen=True)
class Entry:
    change: Change
    sentence: str
    differences: list[Difference]


def differences(before: Edition, after: Edition) -> list[Difference]:
    """Returns the settings that differ, in the labels and choices of the editor."""
    old, new = Editor(before).describe(), Editor(after).describe()
    lines = (
        Difference(label, *(side[key][1] if key in side else "" for side in (old, new)))
        for key, (label, _value) in (old | new).items()
    )
    return [line for line in lines if line.old != line.new]


def entry(change: Change) -> Entry:
    who = change.user.username if change.user else _("A former admin")
    deed = str(Deed(change.deed).label) % {"source": change.source}
    compared = differences(Edition.load(change.before), Edition.load(change.after)) if change.before else []
    return Entry(change, f"{who} {deed}.", compared)
