"""Counting the cards that have been shown."""

from collections import Counter

from msgspec import Struct, field

from games.engine import Variant
from games.engine.moves import CardId, Json, Seat


class Memory(Struct):
    taken: dict[Seat, list[CardId]] = field(default_factory=dict)
    """What each other seat has picked up and not laid again."""
    burnt: list[CardId] = field(default_factory=list)

    def note(self, event: Json, seat: Seat) -> None:
        kind, actor = event["type"], event.get("seat", seat)
        if kind in ("burned", "spent"):
            self.burnt += event["cards"]
        elif kind == "picked_up" and actor != seat:
            self.taken.setdefault(actor, []).extend(event["cards"])
        elif event.get("to_hand") and actor != seat:
            self.taken.setdefault(actor, []).append(event["card"])
        elif kind == "played" and event["source"] == "hand" and actor in self.taken:
            self.taken[actor] = list((Counter(self.taken[actor]) - Counter(event["cards"])).elements())

    def hands(self, view: Json) -> dict[Seat, list[CardId]]:
        """The cards known to be in each hand. What can't be squared with the view is forgotten."""
        seats = view["table"]["seats"]
        known = {seat: self.taken.get(seat, []) for seat in seats} | {view["table"]["you"]: view["hand"]}
        return {seat: cards if len(cards) <= seats[seat]["cards"] else [] for seat, cards in known.items()}

    def unseen(self, view: Json, variant: Variant) -> list[CardId]:
        """The cards whose place the seat doesn't know."""
        table = view["table"]
        places = [*self.hands(view).values(), *(seat["up"] for seat in table["seats"].values())]
        seen = Counter(card for place in (*places, table["pile"], self.burnt) for card in place)
        return list((Counter(variant.for_seats(len(table["seats"])).cards()) - seen).elements())
