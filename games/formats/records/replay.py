"""The table after each move, in the shape of a view's `table`."""

from collections.abc import Iterable

from games.engine import Event, Json, Seat, Variant
from games.engine.mad.cards import in_order
from games.engine.mad.view import PILE_SHOWN
from games.engine.moves import CardId
from games.formats.records.fold import Fold
from games.formats.records.places import Holding

_TOLD = ("game", "you", "dealer", "direction", "stock", "out", "resigned", "pile", "pile_size", "weekday")
_TOLD_OF_A_SEAT = ("cards", "open", "up", "down")
_PRIVATE = ("drawn", "look", "chosen")


def untold(table: Json) -> Json:
    """The part of an onlooker's table that only the rules can work out, such as the forecast."""
    seats = {seat: _without(entry, _TOLD_OF_A_SEAT) for seat, entry in table["seats"].items()}
    rest = _without(table, _TOLD + _PRIVATE)
    rest["seats"] = {seat: entry for seat, entry in seats.items() if any(entry.values())}
    return rest


def _without(whole: Json, keys: Iterable[str]) -> Json:
    rest = dict(whole)
    for key in keys:
        rest.pop(key, None)
    return rest


class Replay:
    def __init__(self, variant: Variant, seats: Iterable[Seat]) -> None:
        self._game = variant.game
        self._is_mad = variant.game == "mad"
        cards = (
            in_order(variant.deck)
            if self._is_mad
            else sorted(variant.deck, key=variant.shithead_rules().height)
        )
        self._order = {card: position for position, card in enumerate(cards)}
        self._fold = Fold(variant.cards(), seats)
        self.places = self._fold.places
        self._dealer = self._today = self._wished_day = ""
        self._direction = "clockwise" if self._is_mad else "counter"
        self._left: dict[str, list[Seat]] = {"went_out": [], "resigned": []}
        self._open: set[Seat] = set()

    def follow(self, events: Iterable[Event]) -> None:
        """Go on by one move. Raises a `Fault` if its cards aren't where it takes them from."""
        for event in events:
            self._fold.follow(event)
            self._note(event.type, event.public)
        self._fold.end_move()

    def hand(self, seat: Seat | None) -> list[CardId]:
        return sorted(self.places.of(seat).hand, key=self._order.__getitem__) if seat else []

    def table(self, you: Seat | None, stored: Json, *, all_open: bool = False) -> Json:
        """`stored` is the table kept with the move, or its `untold` part."""
        rest = untold(stored)
        seats = {
            seat: self._seat(holding, all_open) | rest["seats"].get(seat, {})
            for seat, holding in self.places.seats.items()
        }
        return {
            **rest,
            "game": self._game,
            "you": you,
            "dealer": self._dealer,
            "direction": self._direction,
            "stock": len(self.places.stock),
            "out": list(self._left["went_out"]),
            "resigned": list(self._left["resigned"]),
            "seats": seats,
            **(self._mad_centre() if self._is_mad else {"pile": self.places.pile_cards(), "chosen": []}),
        }

    def _mad_centre(self) -> Json:
        pile = self.places.pile
        return {
            "pile": [{"card": each.card, "as": each.face, "seat": each.seat} for each in pile[-PILE_SHOWN:]],
            "pile_size": len(pile),
            "weekday": self._wished_day or self._today,
            "drawn": None,
            "look": None,
        }

    def _seat(self, holding: Holding, all_open: bool) -> Json:
        entry: Json = {"cards": len(holding.hand)}
        if self._is_mad:
            entry |= {"open": None, "skips": 0, "barred": False, "banned": 0, "demands": []}
        else:
            entry |= {"up": list(holding.up), "down": [at for at, card in enumerate(holding.down, 1) if card]}
            entry |= {"blind": holding.blind()} if all_open else {}
        return entry | {"open": self.hand(holding.seat)} if all_open or holding.seat in self._open else entry

    def _note(self, kind: str, public: Json) -> None:
        match kind:
            case "started":
                self._dealer = public["dealer"]
            case "turned":
                self._direction = public["direction"]
            case "new_day":
                self._today = public["weekday"]
            case "wished_day":
                self._wished_day = public["weekday"]
            case "reopened":
                self._direction = public["direction"]
                self._wished_day = "" if public["weekday"] == self._today else public["weekday"]
            case "opened":
                self._open.add(public["seat"])
            case "lifted":
                self._open.discard(public["seat"])
            case "went_out" | "resigned":
                self._left[kind].append(public["seat"])
                self._open.discard(public["seat"])
