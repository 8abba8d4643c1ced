"""A game of Shithead behind the common interface. `deal` and `turn` have its course."""

from typing import Self

from games.engine.moves import CardId, Json, Move, Offer, PickFrom, Refusal, Seat, any_of, match
from games.engine.shapes import TableJson
from games.engine.shithead import checks, deal, legality
from games.engine.shithead.cards import in_order
from games.engine.shithead.options import Options
from games.engine.shithead.state import ShitheadState
from games.engine.shithead.turn import Turn
from games.engine.shithead.view import ShitheadTableJson, view
from games.engine.table import Table, Waiting
from games.engine.variant import Variant

STALLED_AFTER_PICKUPS = 6


class ShitheadTable(Table[ShitheadState]):
    state_type = ShitheadState
    options_type = Options
    view_type = ShitheadTableJson
    options: Options
    flaws = staticmethod(checks.flaws)

    def __init__(self, variant: Variant, state: ShitheadState) -> None:
        super().__init__(variant, state)
        self.rules = variant.shithead_rules
        self.options = self.rules.options

    @classmethod
    def deal(cls, variant: Variant, seats: list[Seat], secret: str, dealer: Seat) -> Self:
        return cls(variant, deal.deal(variant, seats, secret, dealer))

    def all_cards(self) -> list[CardId]:
        state = self.state
        held = [card for seat in state.seats for card in state.cards_of(seat)]
        return held + state.stock + state.pile + state.gone

    def _waiting(self) -> Waiting:
        if self.state.chosen is not None:
            return Waiting("question", tuple(self.state.choosing()))
        return Waiting("window", ()) if self.state.window else Waiting("turn", (self.state.turn,))

    def _is_stalled(self) -> bool:
        state = self.state
        return state.idle_pickups >= STALLED_AFTER_PICKUPS and state.progress() == state.idle_at

    def _offers(self, seat: Seat) -> list[Offer]:
        state = self.state
        if state.chosen is None:
            return legality.offers(state, self.rules, seat)
        choice = PickFrom(self._hand(seat), self.options.table_cards, self.options.table_cards)
        return [] if seat in state.chosen else [Offer({"type": "choose"}, {"cards": choice})]

    def _hand(self, seat: Seat) -> list[CardId]:
        return in_order(self.state.hands[seat], self.rules)

    def _held(self, seat: Seat) -> list[CardId]:
        return self._hand(seat) + self.state.up[seat]

    def _obstacle(self, seat: Seat, card: CardId) -> Refusal:
        if self.state.chosen is not None:
            return Refusal("question_open")
        return legality.obstacle(self.state, self.rules, seat, card)

    def _view(self, common: TableJson) -> TableJson:
        return view(self.state, self.rules, common)

    def _add_own_part(self, table: Json, seat: Seat) -> None:
        if chosen := self.state.chosen:
            table["chosen"] = list(chosen.get(seat, []))

    def _apply(self, seat: Seat, move: Move) -> None:
        state = self.state
        if state.chosen is not None:
            if move["type"] != "choose":
                raise Refusal("question_open")
            if seat in state.chosen:
                raise Refusal("not_asked")
            match(self._offers(seat), move)
            deal.choose(state, self.rules, seat, move["cards"])
            return
        legality.check(state, self.rules, seat, move)
        Turn(state, self.variant, seat).make(move)

    def _close_window(self) -> None:
        self.state.window = False

    def _time_out(self, seat: Seat) -> None:
        offers = self._offers(seat)
        if offers[0].move["type"] == "play":
            self._apply(seat, offers[0].move | legality.lowest_name(offers[0]))
        else:
            dice = self.state.chance()
            self._apply(seat, any_of(dice, offers).sample(dice))

    def _surrender(self, seat: Seat) -> list[CardId]:
        state = self.state
        cards = state.cards_of(seat)
        state.hands[seat], state.up[seat], state.down[seat] = [], [], []
        if state.chosen:
            state.chosen.pop(seat, None)
        return cards

    def _go_on_without(self, seat: Seat) -> None:
        state = self.state
        if state.turn == seat:
            # A pick-up that was aimed at it lapses (B4).
            Turn(state, self.variant, seat).spend_forcing_cards()
            state.turn = state.others(seat)[0]
            if state.chosen is None and not state.window:
                state.moment += 1
        deal.show_chosen(state, self.rules)
