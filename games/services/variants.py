"""The variants that players can choose."""

from typing import Annotated, Any, TypedDict

import msgspec
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import asdict

from games import engine
from games.engine.shapes import doc, either
from games.models import Pace, Variant
from games.problems import bad_request
from games.services import paging
from games.services.shapes import GameName, PaceName
from games.services.timing.clocks import Clock, choose_clock
from games.text.cards import card_art, card_points, card_texts
from games.text.variants import variant_texts

DEFAULT_VARIANT = "mad"


class VariantName(Struct):
    name: Annotated[str, doc("What a new table takes as its `variant`.")]
    game: GameName
    title: str


class VariantDescription(VariantName):
    text: str
    min_seats: int
    max_seats: int


class VariantSummary(VariantDescription):
    """A variant that tables can be opened with."""

    clocks: Annotated[dict[PaceName, Clock], doc("What a new table gets, by pace.")]


class RankArt(TypedDict):
    """For a card of Shithead."""

    powers: list[str]


class NewCardArt(TypedDict):
    """For a card that a variant adds to MAD."""

    emblem: Annotated[str, doc("Its picture is `/static/games/emblems/EMBLEM.svg`.")]
    name: str


CardArt = Annotated[
    Any,
    either("CardArt", "What a picture needs beyond the card's id, if anything.", RankArt, NewCardArt, None),
]


class CardDescription(TypedDict):
    name: str
    text: Annotated[str, doc("What the card does.")]
    copies: int
    points: Annotated[int | None, doc("Null in Shithead.")]
    art: CardArt


Cards = Annotated[dict[str, CardDescription], doc("By card id.")]


class VariantDetails(VariantSummary):
    """A variant with its rules' options and its deck."""

    hand_size: int
    options: Annotated[dict[str, bool | float | str | None], doc("The rules' options, by name.")]
    cards: Cards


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
    if names := ", ".join(each.name for each in published()):
        raise bad_request("variant", _("There is no such variant. Choose one of: %s.") % names)
    raise bad_request("variant", _("No variant is published at the moment. Ask an admin to publish one."))


def nearest_seats(rules: engine.Variant, wanted: int) -> int:
    return min(max(wanted, rules.min_seats), rules.max_seats)


def usual_clock(variant: Variant, pace: str) -> Clock:
    return choose_clock(pace, variant.clocks.get(pace, {}))


def published() -> list[VariantSummary]:
    return [summary(variant) for variant in Variant.objects.filter(published=True)]


def published_page(wanted: paging.Wanted) -> paging.Page[VariantSummary]:
    """A page of the published variants: all of them, unless a `limit` is asked for."""
    rows = Variant.objects.filter(published=True)
    return paging.page(rows, ["position", "name"], wanted, size=rows.count() or 1).map(summary)


def summary(variant: Variant) -> VariantSummary:
    clocks = {pace: usual_clock(variant, pace) for pace in Pace.values}
    return VariantSummary(**asdict(describe(variant.rules)), clocks=clocks)


def details(variant: Variant) -> VariantDetails:
    rules = variant.rules
    return VariantDetails(
        **asdict(summary(variant)), hand_size=rules.hand_size, options=rules.options, cards=cards(rules)
    )


def describe(rules: engine.Variant) -> VariantDescription:
    texts = variant_texts(rules)
    return VariantDescription(
        rules.name, rules.game, texts["title"], texts["text"], rules.min_seats, rules.max_seats
    )


def cards(rules: engine.Variant) -> Cards:
    return {
        card: CardDescription(
            name=texts["name"],
            text=texts["text"],
            copies=rules.copies(card),
            points=card_points(rules, card),
            art=card_art(rules, card),
        )
        for card, texts in card_texts(rules).items()
    }
