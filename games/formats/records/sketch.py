"""What the rules made of a position, as far as public events tell.

It stands in where a move was stored without its table. Those games are all older than any card or option
that isn't named here, so nothing needs adding.
"""

from games.engine import Json, Seat
from games.formats.records.places import Places

_COLOURS = ("red", "green", "blue", "yellow", "purple")
_CLOSING = ("turn", "asked", "last_call", "ended")
_SHITHEAD_MOVES = ("timed_out", "played", "picked_up", "gambled", "flipped")


def _number(face: str) -> int | None:
    last = face.rpartition("-")[2]
    return int(last) if len(last) == 1 and last.isdecimal() else None


def _colour(face: str) -> str | None:
    first = face.partition("-")[0]
    return "green" if face == "bssss" else first if first in _COLOURS else None


class MadSketch:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._phase = "turn"
        self._asked: list[Seat] = []
        self._colour: str | None = None
        self._chain: list[Json] = []
        self._statuses: list[Json] = []
        self._before_close: list[Json] = []

    def follow(self, event: Json) -> None:
        kind, seat = event["type"], event.get("seat", "")
        if kind in _CLOSING:
            self._chain = []
        match kind:
            case "turn":
                self._phase, self._asked = "turn", [seat]
            case "asked":
                self._phase, self._asked = "question", list(event["seats"])
            case "looked":
                self._phase, self._asked = "look", [seat]
            case "last_call":
                self._phase, self._asked = "window", []
            case "laid":
                self._lay(event)
            case "turned_up":
                self._colour = next(filter(None, map(_colour, reversed(event["cards"]))), None)
            case "wished" | "wish_returned":
                self._colour = event["colour"]
            case "imposed":
                self._statuses.append(event)
            case "skipped":
                self._serve(seat, "skip", 1)
            case "relieved":
                self._serve(seat, event["effect"], None)
            case "reopened":
                self._statuses = self._before_close
            case "went_out" | "resigned":
                self._statuses = [status for status in self._statuses if status["seat"] != seat]

    def table(self, upcoming: list[Json]) -> Json:
        places = self._places
        spoiled = list(dict.fromkeys(lying.face for lying in places.spoiled))
        return {
            "phase": self._phase,
            "asked": self._asked,
            "question": None,
            "colour": self._colour,
            "number": _number(places.pile[-1].face or places.pile[-1].card) if places.pile else None,
            "free": None,
            "spoiled": spoiled,
            "chain": self._chain,
            "forecast": [],
            "seats": {seat: self._seat(seat) for seat in places.seats},
        }

    def _lay(self, event: Json) -> None:
        face = event["as"] or event["card"]
        spoiled = any(lying.face == face for lying in self._places.spoiled)
        self._colour = event["keys"].get("colour") or (None if spoiled else _colour(face)) or self._colour
        own = self._seat(event["seat"])
        if event["verb"] == "play" and not own["banned"] and own["demands"][:1] == [self._colour]:
            self._serve(event["seat"], "demand", 1)
        link = {key: event[key] for key in ("card", "as", "seat", "verb", "keys")} | {"void": False}
        self._phase, self._asked, self._chain = "window", [], [*self._chain, link]
        self._before_close = list(self._statuses)

    def _serve(self, seat: Seat, effect: str, amount: int | None) -> None:
        """Take `amount`, or all, from the oldest such status."""
        for at, status in enumerate(self._statuses):
            if (status["seat"], status["effect"]) == (seat, effect):
                left = status["amount"] - amount if amount else 0
                self._statuses[at : at + 1] = [status | {"amount": left}] if left else []
                return

    def _seat(self, seat: Seat) -> Json:
        def own(effect: str) -> list[Json]:
            return [each for each in self._statuses if (each["seat"], each["effect"]) == (seat, effect)]

        return {
            "skips": sum(status["amount"] for status in own("skip")),
            "barred": False,
            "banned": max((status["amount"] for status in own("ban")), default=0),
            "demands": [status["colour"] for status in own("demand") for _ in range(status["amount"])],
        }


class ShitheadSketch:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._choosing = list(places.seats)

    def follow(self, event: Json) -> None:
        if event["type"] in ("chose", "resigned"):
            self._choosing = [seat for seat in self._choosing if seat != event["seat"]]

    def table(self, upcoming: list[Json]) -> Json:
        """No event says whose turn it is, but the next move shows it."""
        mover = [event["seat"] for event in upcoming[:1] if event["type"] in _SHITHEAD_MOVES]
        top = next((card for card in reversed(self._places.pile_cards()) if card != "invisible"), "")
        return {
            "phase": "question" if self._choosing else "turn",
            "asked": self._choosing or mover,
            "question": {"kind": "face_up"} if self._choosing else None,
            "to_beat": {"card": top, "lower": top == "4"} if top.isdecimal() else None,
            "seats": {},
        }
