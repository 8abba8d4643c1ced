"""The words that members have given a group and the things in it, apart from its talk and variants."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.community.competitions.cups.models import Correction
from games.community.nights.models import Night
from games.models import Group

NEWEST = 100
"""Of each kind. Older ones come into view as these are erased."""
_ERASED = "^#[0-9]+$"


class Text(NamedTuple):
    key: str
    label: str
    words: str


class _Kind(NamedTuple):
    label: str
    rows: QuerySet[Any]
    field: str


def of(group: Group) -> list[Text]:
    """Return the group's texts, its name and description first."""
    return [text for text, _kind, _pk in _stored(group)]


def erase(group: Group, keys: Collection[str]) -> int:
    """Erase the texts with these keys, and return how many there were. A name gives way to a number."""
    chosen = [(kind, pk) for text, kind, pk in _stored(group) if text.key in keys]
    for kind, pk in chosen:
        kind.rows.filter(pk=pk).update(**{kind.field: "" if kind.field == "about" else f"#{pk}"})
        if kind.rows.model is Night:
            # Calendars take a new name only from a newer file.
            kind.rows.filter(pk=pk).update(sequence=F("sequence") + 1, changed=timezone.now())
    return len(chosen)


def _stored(group: Group) -> Iterator[tuple[Text, _Kind, int]]:
    for name, kind in _kinds(group).items():
        worded = kind.rows.exclude(**{kind.field: ""}).exclude(**{f"{kind.field}__regex": _ERASED})
        for pk, words in worded.order_by("-pk").values_list("pk", kind.field)[:NEWEST]:
            yield Text(f"{name}-{pk}", kind.label, words), kind, pk


def _kinds(group: Group) -> dict[str, _Kind]:
    itself = Group.objects.filter(pk=group.pk)
    corrections = Correction.objects.filter(fixture__round__competition__group=group)
    return {
        "name": _Kind(_("Name"), itself, "name"),
        "about": _Kind(_("Description"), itself, "about"),
        "competition": _Kind(_("Season or cup"), group.competitions.all(), "name"),
        "night": _Kind(_("Game night"), group.nights.all(), "name"),
        "person": _Kind(_("Person with no account"), group.players.all(), "given_name"),
        "correction": _Kind(_("Reason for a correction"), corrections, "reason"),
    }
