"""Variants made and edited as the workshop stores them, without its forms."""

import secrets

import msgspec

from games.engine import PRESETS
from games.models import Home, Variant
from games.workshop.edition import Edition
from games.workshop.models import Change, Deed


def make_variant(name="kitchen", preset="mad", owner=None, **changes):
    """A published one, or with `owner` a player's."""
    words = {"title": dict.fromkeys(("en", "de"), name.title()), "based_on": preset}
    rules = msgspec.structs.replace(PRESETS[preset], name=name, **words | changes)
    whose = {"home": Home.PLAYER, "owner": owner, "published": False} if owner else {}
    return Variant.objects.create(name=name, definition=msgspec.to_builtins(rules), position=50, **whose)


def players_variant(owner, preset="mad", **changes):
    """One with a drawn name."""
    title = {"en": "Our rules", "de": "Unsere Regeln"}
    return make_variant(f"v-{secrets.token_hex(10)}", preset, owner, **{"title": title} | changes)


def edit_variant(variant, **changes):
    before = Edition.of(variant)
    after = before.with_rules(**changes)
    variant.definition, variant.revision = msgspec.to_builtins(after.rules), variant.revision + 1
    variant.save()
    editions = {"before": before.dump(), "after": after.dump()}
    Change.objects.create(variant=variant, deed=Deed.EDITED, revision=variant.revision, **editions)


def retire(*names):
    Variant.objects.filter(name__in=names).update(published=False)
