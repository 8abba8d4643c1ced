"""The variants that players can choose."""

from typing import Any

import msgspec
from django.apps import apps as installed_apps
from django.apps.registry import Apps

from games import engine
from games.engine import Json
from games.engine.mad.cards import points
from games.models import Variant
from games.telling import card_texts, variant_texts

DEFAULT_VARIANT = "mad"


def store_presets(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """After each migration the presets' rows follow the code. Whether they are published is the admin's."""
    try:
        variants = apps.get_model("games", "Variant").objects.using(using)
    except LookupError:
        return
    for position, preset in enumerate(engine.PRESETS.values()):
        definition = {"definition": msgspec.to_builtins(preset)}
        variants.update_or_create(
            name=preset.name, defaults=definition, create_defaults=definition | {"position": position}
        )


def find(name: str) -> Variant | None:
    return next((variant for variant in Variant.objects.filter(published=True) if variant.name == name), None)


def published() -> list[Json]:
    return [describe(variant.rules) for variant in Variant.objects.filter(published=True)]


def describe(rules: engine.Variant) -> Json:
    return {
        "name": rules.name,
        "game": rules.game,
        **variant_texts(rules.name),
        "min_seats": rules.min_seats,
        "max_seats": rules.max_seats,
    }


def cards(rules: engine.Variant) -> Json:
    return {
        card: texts | {"copies": rules.deck[card], "points": points([card]) if rules.game == "mad" else None}
        for card, texts in card_texts(rules).items()
    }
