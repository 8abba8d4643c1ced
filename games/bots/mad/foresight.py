"""What a move would lead to. It is tried on a table that is imagined from the view alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from games.bots.mad.knowledge import Knowledge
from games.engine.mad.forecast import forecast
from games.engine.mad.imagining import Imagined, try_laying
from games.engine.mad.piles import without
from games.engine.mad.view import MadTableJson
from games.engine.moves import CardId, Move, Seat


@dataclass(slots=True)
class Prospect:
    """The table if nobody else answers."""

    forecast: list[Any]
    hand: list[CardId]
    pile: list[CardId]
    spoiled: list[CardId]
    colour: str | None
    after: Seat
    """Play goes on after this seat."""


class Foresight:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.table = known, known.table
        self.pile: list[CardId] = [laid["card"] for laid in self.table["pile"]]

    def as_it_stands(self) -> Prospect:
        """What comes if the seat does nothing, or passes."""
        known, table = self.known, self.table
        if table["chain"]:
            after = table["pile"][-1]["seat"] or table["dealer"]
        elif table["phase"] == "turn" and known.seat not in table["asked"]:
            after = known.circle(table["asked"][0])[-2]
        else:
            after = known.seat
        return Prospect(table["forecast"], known.hand, self.pile, table["spoiled"], table["colour"], after)

    def after(self, move: Move) -> Prospect:
        """What comes if the seat lays this card. Where that can't be imagined, the card changes no action."""
        known, (card,) = self.known, move["cards"]
        pile, hand = [*self.pile, card], without(known.hand, [card])
        row = known.rows[move.get("as", card)]
        if row.effect == "number" and row.colour and not self.table["forecast"]:
            return Prospect([], hand, pile, self.table["spoiled"], row.colour, known.seat)
        position = self._imagined.ready_for(move)
        if try_laying(position, known.seat, move):
            entries, spoiled = forecast(position), position.spoiled
            if "cancel" in move and not position.state.chain[-1].cancels:
                entries.append({"effect": "relieve", "seat": known.seat, "hits": [], "value": move["cancel"]})
        else:
            entries, spoiled = self.table["forecast"], self.table["spoiled"]
        colour = position.state.colour or self.table["colour"]
        return Prospect(entries, hand, pile, spoiled, colour, known.seat)

    @cached_property
    def _imagined(self) -> Imagined:
        # It has no bans or demands, which the offers have already heeded.
        return Imagined(cast(MadTableJson, self.table), self.known.hands, self.known.variant.mad_rules)
