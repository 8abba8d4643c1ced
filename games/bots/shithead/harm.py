"""The one way to harm oneself in Shithead: to have to go on after one's own card, and hold none that fits."""

from collections import Counter

from games.bots.seat_view import SeatView
from games.engine.moves import Json, Move
from games.engine.shithead.together import laid_as


class Harm:
    """Judges one seat's moves at one moment."""

    def __init__(self, seen: SeatView) -> None:
        self._seen, self._rules = seen, seen.variant.shithead_rules

    def is_possible(self, move: Move) -> bool:
        rank = self._rules.ranks[laid_as(move["cards"], move.get("as"), self._rules)[-1]]
        return rank.mirror or ((rank.again or rank.skip) and not (rank.reset or rank.burns))

    def fillings(self, offer: Json) -> list[Move]:
        return [offer["move"]]

    def is_done_by(self, move: Move) -> bool:
        seat, view = self._seen.seat, self._seen.view
        after = self._seen.foresee(move).table
        on_turn = [after["next"]] if after["phase"] == "window" else after["asked"]
        has_drawn = after["stock"] < view["table"]["stock"]
        if on_turn != [seat] or has_drawn or not after["to_beat"]:
            return False
        hand: Counter[str] = Counter(view["hand"]) - Counter(move["cards"])
        left = list(hand) or after["seats"][seat]["up"]
        return bool(left) and self._rules.fitting[after["to_beat"]["card"]].isdisjoint(left)
