"""Whose rules a rulebook or the lab shows: a variant's, now or before an edit, or a game's own."""

from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext

from accounts.models import User
from games import engine
from games.engine import PRESETS, Json
from games.engine.options import changed_options
from games.models import Game, Stage, Variant, version_of
from games.problems import Problem
from games.services import access, variants
from games.workshop.models import Change, Deed

EDITS_SEARCHED = 100


class Address(NamedTuple):
    """Rules as a link names them. With a `version` they stay as they were, whatever is edited."""

    name: str
    version: str = ""
    game: str = ""

    def __str__(self) -> str:
        return ".".join(self).rstrip(".")

    @classmethod
    def read(cls, text: str) -> "Address":
        return cls(*text.split(".", 2))


@dataclass(frozen=True, kw_only=True)
class Source:
    rules: engine.Variant
    route: str = "variant-rules"
    key: str
    """What its rulebook's `route` takes."""
    address: Address
    """For links into the lab, together with `options`."""
    options: Json = field(default_factory=dict)
    is_public: bool = True
    """Whether anybody can follow such a link."""
    note: str = ""
    """What has become of the variant."""
    table_url: str = ""


def of_preset(rules: engine.Variant) -> Source:
    return Source(rules=rules, key=rules.name, address=Address(rules.name))


def of_game(game: Game, *, by_invite: bool = False) -> Source:
    """Return a game's own rules, for somebody who may see the game or has its invite link."""
    rules, variant, options = game.rules.as_chosen(), game.variant, game.options or {}
    if variant.is_preset:
        options = changed_options(rules, PRESETS[variant.name])
    is_plain = variant.is_preset and not options
    return Source(
        rules=rules.for_seats(game.size),
        route="invite-rules" if by_invite else "game-rules",
        key=game.invite_code if by_invite else str(game.pk),
        address=Address(variant.name, game.variant_version, "" if is_plain else str(game.pk)),
        options=options,
        is_public=bool(_readable(variant.name) and _definition(variant, game.variant_version)),
        table_url=reverse("invite", args=[game.invite_code]) if by_invite else game.get_absolute_url(),
    )


def find(address: Address, reader: object = None) -> Source | None:
    """Return the rules at an address, if this reader may see them."""
    if game := _visible_game(address, reader):
        return of_game(game)
    if not (variant := _readable(address.name)):
        # An admin can delete a preset's row, but the code still has it.
        preset = PRESETS.get(address.name)
        return of_preset(preset) if preset else None
    if address.version in ("", variant.version):
        return _as_it_is(variant, dated=not address.version)
    if earlier := _definition(variant, address.version):
        pinned = Address(variant.name, address.version)
        note = gettext(
            "This variant has been edited since. These are the rules that your link was made with."
        )
        return Source(
            rules=msgspec.convert(earlier, engine.Variant), key=str(pinned), address=pinned, note=note
        )
    if address.game:
        return None
    note = gettext("The rules that your link was made with are no longer kept. These are today's.")
    return _as_it_is(variant, note)


def _as_it_is(variant: Variant, note: str = "", *, dated: bool = False) -> Source:
    """With `dated`, say when it was last edited, since the link can't tell which rules its sender saw."""
    notes = [note]
    if variant.stage == Stage.RETIRED:
        notes.append(gettext("This variant has been retired, so no new table can be opened with it."))
    if dated and variant.revision and (edited := _edits(variant).values_list("time", flat=True).first()):
        day = formats.date_format(timezone.localtime(edited))
        notes.append(gettext("Last edited on %(day)s.") % {"day": day})
    address = Address(variant.name, variant.version)
    return Source(rules=variant.rules, key=variant.name, address=address, note=" ".join(notes).strip())


def _readable(name: str) -> Variant | None:
    return variants.find(name) or variants.named(name, variants.retired())


def _visible_game(address: Address, reader: object) -> Game | None:
    if not (isinstance(reader, User) and address.game.isdecimal() and len(address.game) < 10):
        return None
    try:
        game = access.visible_game(reader, int(address.game))
    except Problem:
        return None
    return game if game.variant.name == address.name else None


def _edits(variant: Variant) -> QuerySet[Change]:
    return Change.objects.filter(variant=variant, deed=Deed.EDITED)


def _definition(variant: Variant, version: str) -> Json | None:
    """Return the variant as it was in that version, if that is now or its history still has it."""
    if version == variant.version:
        return dict(variant.definition)
    changes = Change.objects.filter(variant=variant).values_list("after", "before")[:EDITS_SEARCHED]
    definitions = (edition["rules"] for change in changes for edition in change if edition)
    # What stands before a copy is another variant.
    return next(
        (each for each in definitions if each["name"] == variant.name and version_of(each) == version), None
    )
