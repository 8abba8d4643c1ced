"""What the forecast in the `table` of a view means for the seat that it was made for."""

from games.bots.mad.worth import effects_that
from games.engine.moves import Json, Seat

TRADES = effects_that(lambda worth: worth.trades_hand)
CARDS_GAINED = effects_that(lambda worth: worth.brings_cards)
NUISANCES = effects_that(lambda worth: worth.hinders)
_BRING_CARDS = (*CARDS_GAINED, "take")


def seats_in(table: Json) -> list[Seat]:
    return [seat for seat in table["seats"] if seat not in table["out"] and seat not in table["resigned"]]


def circle(table: Json, after: Seat, direction: str = "") -> list[Seat]:
    """The seats that are in, in the order of play, from the one that follows `after`."""
    seats, present = list(table["seats"]), seats_in(table)
    if (direction or table["direction"]) != "clockwise":
        seats.reverse()
    start = seats.index(after) + 1
    return [seat for seat in seats[start:] + seats[:start] if seat in present]


def cards_coming(table: Json, seat: Seat) -> int:
    own = [entry for entry in table["forecast"] if entry["seat"] == seat]
    return sum(entry.get("total", entry["amount"]) for entry in own if entry["effect"] in _BRING_CARDS)


def loses_hand(table: Json) -> bool:
    return any(entry["effect"] in TRADES and table["you"] in entry["hits"] for entry in table["forecast"])


def is_hit(table: Json) -> bool:
    """Whether the chain hits the seat. A count of points is left out, since it can as well be good for it."""
    return any(table["you"] in entry["hits"] for entry in table["forecast"] if entry["effect"] != "end")


def lacks_number(table: Json) -> bool:
    """Whether an X-Mal waits for its number."""
    return any(entry["effect"] in ("wanted", "bound") for entry in table["forecast"])
