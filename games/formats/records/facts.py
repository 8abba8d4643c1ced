"""What an event says about cards, once its public, private and sealed parts are put together."""

import json
from collections import Counter
from collections.abc import Iterable

import msgspec
from msgspec import Struct, field

from games.engine import Event, Json, Seat
from games.engine.moves import CardId

_MOST_LISTED = 8
_ONLY_COUNTING = ("mixed", "left_over")


class Fault(Exception):
    """The events can't have happened. The message names the cause."""


class Facts(Struct):
    type: str
    seat: Seat | None = None
    giver: Seat | None = field(default=None, name="from")
    seats: list[Seat] = []
    card: CardId | None = None
    face: CardId | None = field(default=None, name="as")
    lying: CardId | None = None
    cards: list[CardId] = []
    count: int | None = None
    down: list[CardId] = []
    hands: dict[Seat, list[CardId]] | list[Seat] = {}
    scored: dict[Seat, int] = {}
    drawn: bool = False
    to_hand: bool = False
    slot: int = 0
    source: str = ""
    kind: str = ""
    what: str = ""
    counter: int = -1
    positions: list[int] = []
    """Where in the pile the cards lay."""


def unsealed(event: Event) -> Json:
    """Return the event with all seats' private parts, but without its sealed part."""
    whole = event.seen_by(None)
    for own in event.private.values():
        whole |= own
    return whole


def facts_of(event: Event) -> Facts:
    """Join the event's parts. Raises a `Fault` if they are malformed or disagree."""
    whole = unsealed(event) | event.sealed | {"type": event.type}
    for part in (event.public, *event.private.values()):
        if any(whole[key] != value for key, value in part.items()):
            raise Fault("its parts contradict each other")
    try:
        facts = msgspec.convert(whole, Facts)
    except msgspec.ValidationError as error:
        raise Fault(f"it is malformed: {error}") from error
    if event.type not in _ONLY_COUNTING and facts.count not in (None, len(facts.cards)):
        raise Fault(f"it counts {facts.count} cards, but names {len(facts.cards)}")
    return facts


def quoted(text: object) -> str:
    """Make a file's text short and safe for a terminal."""
    return json.dumps(text)[:80]


def card_list(cards: Iterable[CardId | None]) -> str:
    names = [quoted(card) for card in cards]
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more or "nothing"


def surplus(cards: Iterable[CardId], others: Iterable[CardId]) -> list[CardId]:
    """Return what `cards` has more of than `others`."""
    return list((Counter(cards) - Counter(others)).elements())


def require_same(cards: list[CardId], expected: list[CardId], where: str) -> None:
    """Raise a `Fault` unless both have the same cards, in any order."""
    extra, missing = surplus(cards, expected), surplus(expected, cards)
    if extra:
        raise Fault(f"{where} doesn't hold {card_list(extra)}")
    if missing:
        raise Fault(f"{where} also holds {card_list(missing)}")
