"""A player's variant, stored without the workshop's forms."""

import secrets

import msgspec

from games.engine import PRESETS
from games.models import Home, Variant


def players_variant(owner, based_on="mad", **changes):
    name = f"v-{secrets.token_hex(10)}"
    words = {"name": name, "based_on": based_on, "title": {"en": "Our rules", "de": "Unsere Regeln"}}
    definition = msgspec.to_builtins(PRESETS[based_on]) | words | changes
    return Variant.objects.create(
        name=name, definition=definition, home=Home.PLAYER, owner=owner, published=False
    )
