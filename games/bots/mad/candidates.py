"""The moves that the strong level thinks about: its offers, filled in each way that can matter."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any

from games.bots.mad import wishes
from games.bots.mad.easy import REASON
from games.bots.mad.knowledge import Knowledge
from games.engine.mad.cards import SPOILED_DAY
from games.engine.mad.piles import without
from games.engine.moves import CardId, Json, Move, Seat

MOST_TARGETS = 3
"""Of the rivals nearest to going out. With Ba in hand at a table of ten, all would take too long."""
MOST_CHOICES = 4
"""Of what Ach Nö can reach, newest first."""


def candidates(known: Knowledge, offers: list[Json]) -> Iterator[Move]:
    """The moves to try, from the offers that lay a card."""
    colours: dict[tuple[CardId, int], str] = {}
    names_its_aim = any("cancel" in offer["fields"] for offer in offers)
    for offer in offers:
        move, fields = offer["move"], offer["fields"]
        if "cards" not in move or (names_its_aim and _undoes_blindly(known, offer)):
            continue
        choices = {key: _choices(known, key, field) for key, field in fields.items() if key != "colour"}
        if "colour" in fields:
            allowed = fields["colour"]["one_of"]
            key = (move["cards"][0], len(allowed))
            if key not in colours or colours[key] not in allowed:
                colours[key] = wishes.best(known, allowed, without(known.hand, move["cards"]))
            choices["colour"] = [colours[key]]
        for values in product(*choices.values()):
            yield move | dict(zip(choices, values, strict=True))


def _undoes_blindly(known: Knowledge, offer: Json) -> bool:
    """Whether it is Ach Nö with no key. That takes the newest action, which a view doesn't always show."""
    move = offer["move"]
    is_undo = known.rows[move.get("as", move["cards"][0])].effect == "undo" and move["type"] != "defend"
    return is_undo and not {*move, *offer["fields"]} & {"plain", "cancel", "lift", "unspoil"}


def _choices(known: Knowledge, key: str, field: Json) -> Sequence[Any]:
    if "text" in field:
        return [REASON]
    if "pick_from" in field:
        return [list(pair) for pair in combinations(_targets(known, field["pick_from"]), field["max"])]
    allowed = field["one_of"]
    match key:
        case "target" | "instead":
            return _targets(known, allowed)
        case "demand":
            return [wishes.hardest(known, allowed)]
        case "factor":
            return [min(allowed), max(allowed)]
        case "weekday":
            spoiled = known.table["spoiled"]
            waited_for = {SPOILED_DAY if card in spoiled else known.rows[card].day for card in known.hand}
            return [day for day in allowed if day in waited_for] or [known.table["weekday"]]
        case "unspoil":
            return sorted(allowed, key=lambda card: card not in known.hand)[:MOST_CHOICES]
        case "lift":
            return sorted(allowed, key=lambda seat: seat != known.seat)[:1]
    return list(allowed)[:MOST_CHOICES]


def _targets(known: Knowledge, seats: Sequence[Seat]) -> list[Seat]:
    rivals = sorted((seat for seat in known.rivals if seat in seats), key=lambda seat: len(known.hands[seat]))
    return rivals[:MOST_TARGETS] + [seat for seat in seats if seat == known.seat]
