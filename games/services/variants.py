"""The variants that players can choose."""

from typing import Any

import msgspec
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.utils.translation import gettext as _

from games import engine
from games.engine import Json
from games.engine.mad.cards import points
from games.models import Pace, Variant
from games.problems import bad_request
from games.services import paging
from games.services.timing.clocks import Clock, choose_clock
from games.text import card_art, card_texts, variant_texts

DEFAULT_VARIANT = "mad"


def store_presets(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Rewrite the presets' rows from the code, after each migration. Admins decide which are published."""
    try:
        variants = apps.get_model("games", "Variant").objects.using(using)
    except LookupError:
        return
    stored = variants.values_list("name", "definition")
    made_by_admins = {name for name, definition in stored if definition.get("based_on")}
    for position, preset in enumerate(engine.PRESETS.values()):
        if preset.name in made_by_admins:
            continue
        definition = {"definition": msgspec.to_builtins(preset)}
        variants.update_or_create(
            name=preset.name, defaults=definition, create_defaults=definition | {"position": position}
        )


def find(name: str) -> Variant | None:
    return next((variant for variant in Variant.objects.filter(published=True) if variant.name == name), None)


def default() -> Variant | None:
    """The usual variant, or the first in the list while that is retired."""
    return find(DEFAULT_VARIANT) or Variant.objects.filter(published=True).first()


def choose(name: str | None) -> Variant:
    """The published variant of that name, or else a `Problem`. With no name, the default."""
    if chosen := default() if name is None else find(name):
        return chosen
    if names := ", ".join(each["name"] for each in published()):
        raise bad_request("variant", _("There is no such variant. Choose one of: %s.") % names)
    raise bad_request("variant", _("No variant is published at the moment. Ask an admin to publish one."))


def nearest_seats(rules: engine.Variant, wanted: int) -> int:
    return min(max(wanted, rules.min_seats), rules.max_seats)


def usual_clock(variant: Variant, pace: str) -> Clock:
    return choose_clock(pace, variant.clocks.get(pace, {}))


def published() -> list[Json]:
    return [offer(variant) for variant in Variant.objects.filter(published=True)]


def published_page(wanted: paging.Wanted) -> paging.Page[Json]:
    """A page of the published variants: all of them, unless a `limit` is asked for."""
    rows = Variant.objects.filter(published=True)
    return paging.page(rows, ["position", "name"], wanted, size=rows.count() or 1).map(offer)


def offer(variant: Variant) -> Json:
    """A variant as players choose it, with the clocks that a new game would get."""
    clocks = {pace: msgspec.to_builtins(usual_clock(variant, pace)) for pace in Pace.values}
    return describe(variant.rules) | {"clocks": clocks}


def describe(rules: engine.Variant) -> Json:
    return {
        "name": rules.name,
        "game": rules.game,
        **variant_texts(rules),
        "min_seats": rules.min_seats,
        "max_seats": rules.max_seats,
    }


def cards(rules: engine.Variant) -> Json:
    return {
        card: texts
        | {"copies": rules.copies(card), "points": points([card]) if rules.game == "mad" else None}
        | {"art": card_art(rules, card)}
        for card, texts in card_texts(rules).items()
    }
