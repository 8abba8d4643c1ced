"""A variant and its cards, as pages and the API describe them."""

from typing import Annotated, Any, TypedDict

from msgspec import Struct
from msgspec.structs import asdict

from games import engine
from games.engine.mad.blanks import DESIGNS, EMBLEMS, SECOND_EFFECTS
from games.engine.mad.numbers import NUMBER_DESIGNS
from games.engine.shapes import doc, either, one_of
from games.engine.shithead.cards import POWERS
from games.models import Pace, Variant
from games.services import paging
from games.services.shapes import GameName, PaceName
from games.services.timing.clocks import Clock
from games.services.variants import listed, usual_clock
from games.text.cards import card_art, card_points, card_texts
from games.text.differences import in_short
from games.text.variants import variant_texts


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
    differences: Annotated[
        list[str], doc("Which preset it was made from, and how it differs. Empty for a preset.")
    ]


class RankArt(TypedDict):
    """For a card of Shithead."""

    powers: list[Annotated[str, one_of(POWERS)]]


class NewCardArt(TypedDict):
    """For a card that a variant adds to MAD."""

    emblem: Annotated[str, one_of(EMBLEMS), doc("Its picture is `/static/games/emblems/EMBLEM.svg`.")]
    name: str
    effect: Annotated[str, one_of(DESIGNS)]
    amount: int
    then: Annotated[str, one_of(["", *SECOND_EFFECTS]), doc("Its second effect, or empty.")]
    then_amount: int


class NumberArt(TypedDict):
    """For a number of MAD that has an effect or points of its own."""

    effect: Annotated[str, one_of(NUMBER_DESIGNS)] | None
    amount: int
    points: int


CardArt = Annotated[
    Any,
    either(
        "CardArt",
        "What a picture needs beyond the card's id, if anything.",
        RankArt,
        NewCardArt,
        NumberArt,
        None,
    ),
]


class CardDescription(TypedDict):
    name: str
    text: Annotated[str, doc("What the card does.")]
    copies: Annotated[int, doc("For a game, with any second deck that its seats bring in.")]
    points: Annotated[int | None, doc("Null in Shithead.")]
    art: CardArt


Cards = Annotated[dict[str, CardDescription], doc("By card id.")]


class VariantDetails(VariantSummary):
    """A variant with its rules' options and its deck."""

    hand_size: int
    options: Annotated[dict[str, bool | float | str | None], doc("The rules' options, by name.")]
    cards: Cards


def published() -> list[VariantSummary]:
    return [summary(variant) for variant in listed()]


def published_page(wanted: paging.Wanted) -> paging.Page[VariantSummary]:
    """A page of the published variants: all of them, unless a `limit` is asked for."""
    rows = listed()
    return paging.page(rows, ["position", "name"], wanted, size=rows.count() or 1).map(summary)


def summary(variant: Variant) -> VariantSummary:
    clocks = {pace: usual_clock(variant, pace) for pace in Pace.values}
    rules = variant.rules
    # A preset's description says how it differs.
    differences = [] if variant.is_preset else in_short(rules)
    return VariantSummary(**asdict(describe(rules)), clocks=clocks, differences=differences)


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
