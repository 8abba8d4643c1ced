"""What the forecast in the `table` of a view means for the seat that it was made for."""

from games.engine.moves import Json, Seat

TRADES = ("swap", "rotate", "mix")
"""A seat parts with its whole hand."""
CARDS_GAINED = ("draw", "give", "collect", "recall")
"""The entry's seat gets cards against its will."""
NUISANCES = ("skip", "ban", "demand", "open", "purge")
_AIMED = (*CARDS_GAINED, *NUISANCES, "shed", "bound", "look")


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
    each = {"draw": 1, "give": 1, "recall": 1, "take": 1, "collect": len(seats_in(table)) - 1}
    own = [entry for entry in table["forecast"] if entry["seat"] == seat and entry["effect"] in each]
    return sum(entry["amount"] * each[entry["effect"]] for entry in own)


def hits(entry: Json, seat: Seat) -> bool:
    """Whether one entry of a forecast is aimed at this seat."""
    match entry["effect"]:
        case "swap":
            return seat in (entry["seat"], entry["from"])
        case "mix":
            return seat in entry["seats"]
        case "rotate" | "steal":
            return seat not in entry["seats"]
    return entry["effect"] in _AIMED and entry["seat"] == seat


def loses_hand(table: Json) -> bool:
    return any(entry["effect"] in TRADES and hits(entry, table["you"]) for entry in table["forecast"])


def is_hit(table: Json) -> bool:
    return any(hits(entry, table["you"]) for entry in table["forecast"])


def rival_finishes(table: Json) -> bool:
    """Whether another seat is about to go out, or to end the game."""
    rivals = [seat for seat in seats_in(table) if seat != table["you"]]
    ends = any(entry["effect"] == "end" and entry["seat"] in rivals for entry in table["forecast"])
    return ends or any(not table["seats"][seat]["cards"] and not cards_coming(table, seat) for seat in rivals)


def lacks_number(table: Json) -> bool:
    return any(entry["effect"] in ("wanted", "bound") for entry in table["forecast"])
