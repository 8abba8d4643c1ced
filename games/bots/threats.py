"""What the forecast in the `table` of a view means for the seat that it was made for."""

from games.engine.moves import Json, Seat

_AIMED = (
    "draw",
    "shed",
    "give",
    "collect",
    "recall",
    "skip",
    "open",
    "purge",
    "ban",
    "demand",
    "bound",
    "look",
)


def seats_in(table: Json) -> list[Seat]:
    return [seat for seat in table["seats"] if seat not in table["out"] and seat not in table["resigned"]]


def cards_coming(table: Json, seat: Seat) -> int:
    each = {"draw": 1, "give": 1, "recall": 1, "take": 1, "collect": len(seats_in(table)) - 1}
    own = [entry for entry in table["forecast"] if entry["seat"] == seat and entry["effect"] in each]
    return sum(entry["amount"] * each[entry["effect"]] for entry in own)


def _trades(entry: Json, seat: Seat) -> bool:
    match entry["effect"]:
        case "swap":
            return seat in (entry["seat"], entry["from"])
        case "mix":
            return seat in entry["seats"]
        case "rotate":
            return seat not in entry["seats"]
    return False


def loses_hand(table: Json) -> bool:
    return any(_trades(entry, table["you"]) for entry in table["forecast"])


def is_hit(table: Json) -> bool:
    you = table["you"]
    return loses_hand(table) or any(
        (entry["effect"] in _AIMED and entry["seat"] == you)
        or (entry["effect"] == "steal" and you not in entry["seats"])
        for entry in table["forecast"]
    )


def rival_finishes(table: Json) -> bool:
    """Whether another seat is about to go out, or to end the game."""
    rivals = [seat for seat in seats_in(table) if seat != table["you"]]
    ends = any(entry["effect"] == "end" and entry["seat"] in rivals for entry in table["forecast"])
    return ends or any(not table["seats"][seat]["cards"] and not cards_coming(table, seat) for seat in rivals)


def lacks_number(table: Json) -> bool:
    return any(entry["effect"] in ("wanted", "bound") for entry in table["forecast"])
