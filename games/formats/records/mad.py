"""What is particular to a replay of MAD."""

from collections.abc import Iterable
from typing import cast

from games.engine import Json, Seat, Variant
from games.engine.mad.cards import in_order
from games.engine.mad.state import DealEnd, Match
from games.engine.mad.view import PILE_SHOWN, match_json
from games.engine.moves import CardId
from games.formats.records.places import SeatCards
from games.formats.records.replay import Replay


class MadReplay(Replay):
    _direction = "clockwise"

    def __init__(self, variant: Variant, seats: Iterable[Seat]) -> None:
        super().__init__(variant, seats)
        self._today = self._wished_day = ""
        self._open: set[Seat] = set()
        self._target = variant.options.get("target_score")
        self._match = Match(dict.fromkeys(self.places.seats, 0))

    def _note(self, kind: str, public: Json) -> None:
        super()._note(kind, public)
        match kind:
            case "new_day":
                self._today = public["weekday"]
            case "wished_day":
                self._wished_day = public["weekday"]
            case "reopened":
                self._direction = public["direction"]
                self._wished_day = "" if public["weekday"] == self._today else public["weekday"]
            case "opened":
                self._open.add(public["seat"])
            case "lifted" | "went_out" | "resigned":
                self._open.discard(public["seat"])
            case "deal_ended":
                match = self._match
                match.last = cast(DealEnd, {key: public[key] for key in DealEnd.__annotations__})
                match.scored.append(public["scored"])
                match.scores, match.between = public["scores"], True
            case "ended":
                self._match.between = False
            case "deal_began":
                self._match.deal, self._match.between = public["deal"], False
                self._dealer, self._direction = public["dealer"], "clockwise"
                self._left["went_out"], self._open, self._wished_day = [], set(), ""

    def _in_order(self, cards: list[CardId]) -> list[CardId]:
        return in_order(cards)

    def _seat(self, cards: SeatCards, all_open: bool) -> Json:
        hand = self.hand(cards.seat) if all_open or cards.seat in self._open else None
        return {"open": hand, "skips": 0, "barred": False, "banned": 0, "demands": []}

    def _centre(self) -> Json:
        pile = self.places.pile
        return {
            "pile": [{"card": each.card, "as": each.face, "seat": each.seat} for each in pile[-PILE_SHOWN:]],
            "pile_size": len(pile),
            "weekday": self._wished_day or self._today,
            "drawn": None,
            "look": None,
            **({"match": match_json(self._match, self._target)} if self._target else {}),
        }
