"""The course of a game of Shithead."""

from games.engine.moves import (
    NO_FIELDS,
    CardId,
    Json,
    Move,
    Offer,
    OneOf,
    PickFrom,
    Refusal,
    Seat,
    bare,
    holds,
    match,
)
from games.engine.shithead.cards import RANKS, TABLE_CARDS, Options, burns, fits, in_order, to_beat
from games.engine.shithead.state import ShitheadState
from games.engine.state import Ending
from games.engine.table import Table, Waiting
from games.engine.variant import Variant


class ShitheadTable(Table[ShitheadState]):
    state_type = ShitheadState

    def __init__(self, variant: Variant, state: ShitheadState) -> None:
        super().__init__(variant, state)
        self.options = variant.read_options(Options)

    @classmethod
    def deal(cls, variant: Variant, seats: list[Seat], secret: str, dealer: Seat) -> "ShitheadTable":
        state = ShitheadState(
            secret=secret,
            seats=seats,
            dealer=dealer,
            direction="counter",
            hands={},
            stock=[],
            up={seat: [] for seat in seats},
            down={},
            turn=dealer,
            chosen={},
        )
        state.stock = state.shuffle(variant.cards(), "deck")
        for seat in seats:
            blind = [state.stock.pop() for _ in range(TABLE_CARDS)]
            state.down[seat] = list(blind)
            state.hands[seat] = [state.stock.pop() for _ in range(variant.hand_size + TABLE_CARDS)]
            state.emit_cards("dealt", state.hands[seat], (seat,), seat=seat)
            state.events[-1].sealed = {"down": blind}
        return cls(variant, state)

    def all_cards(self) -> list[CardId]:
        state = self.state
        held = [card for seat in state.seats for card in state.cards_of(seat)]
        return held + state.stock + state.pile + state.gone

    def _waiting(self) -> Waiting:
        if self.state.chosen is not None:
            return Waiting("question", tuple(self.state.choosing()))
        return Waiting("turn", (self.state.turn,))

    def _offers(self, seat: Seat) -> list[Offer]:
        state = self.state
        if state.chosen is not None:
            choice = PickFrom(in_order(state.hands[seat]), TABLE_CARDS, TABLE_CARDS)
            return [] if seat in state.chosen else [Offer({"type": "choose"}, {"cards": choice})]
        if seat != state.turn:
            return []
        source = state.hands[seat] or state.up[seat]
        beneath = to_beat(state.pile)
        offers = [
            Offer({"type": "play", "cards": [card] * copies}, NO_FIELDS)
            for card in dict.fromkeys(in_order(source))
            if fits(card, beneath)
            for copies in range(1, source.count(card) + 1)
        ]
        if not source:
            offers.append(Offer({"type": "flip"}, {"slot": OneOf(state.slots(seat))}))
        if not offers or self.options.free_pickup:
            if state.pile:
                offers.append(bare("pickup"))
            if state.stock:
                offers.append(bare("gamble"))
        return offers

    def _hand(self, seat: Seat) -> list[CardId]:
        return in_order(self.state.hands[seat])

    def _view(self, seat: Seat | None) -> Json:
        state = self.state
        beneath = to_beat(state.pile)
        return {
            "question": None if state.chosen is None or state.result else {"kind": "face_up"},
            "pile": list(state.pile),
            "to_beat": {"card": beneath, "lower": RANKS[beneath].lower} if beneath else None,
            "chosen": list((state.chosen or {}).get(seat or "", [])),
            "seats": {
                each: {"cards": len(state.hands[each]), "up": list(state.up[each]), "down": state.slots(each)}
                for each in state.seats
            },
        }

    def _check(self, seat: Seat, move: Move) -> None:
        state, verb = self.state, move["type"]
        if state.chosen is None and seat != state.turn:
            raise Refusal("not_your_turn")
        offers = [offer for offer in self._offers(seat) if offer.move["type"] == verb]
        if state.chosen is None and verb == "play" and (cards := move.get("cards")):
            if not holds(state.hands[seat] or state.up[seat], cards):
                lying = holds(state.hands[seat] + state.up[seat], cards)
                raise Refusal("hand_first" if lying else "card_not_held")
            if len(set(cards)) > 1:
                raise Refusal("unequal_cards")
            if not fits(cards[0], to_beat(state.pile)):
                raise Refusal("does_not_fit", card=cards[0])
        elif not offers and state.chosen is None and state.pile and verb in ("pickup", "gamble"):
            raise Refusal("no_stock" if verb == "gamble" and not state.stock else "must_play")
        match(offers, move)

    def _apply(self, seat: Seat, move: Move) -> None:
        self._check(seat, move)
        state, verb = self.state, move["type"]
        if state.chosen is not None:
            state.chosen[seat] = in_order(move["cards"])
            state.emit("chose", seat=seat)
            self._show_chosen()
            return
        state.moment += 1
        state.turns += 1
        if verb == "play":
            source = "hand" if state.hands[seat] else "up"
            for card in move["cards"]:
                (state.hands if source == "hand" else state.up)[seat].remove(card)
            state.emit("played", seat=seat, cards=list(move["cards"]), source=source)
            self._lay(seat, move["cards"])
        elif verb == "pickup":
            self._pick_up(seat)
        elif verb == "gamble":
            self._try(seat, state.stock.pop(), "gambled")
        else:
            slot = move["slot"]
            card, state.down[seat][slot - 1] = state.down[seat][slot - 1], None
            self._try(seat, card, "flipped", slot=slot)
        if not state.result and state.turns >= self.options.max_turns:
            self._end("max_turns")

    def _show_chosen(self) -> None:
        """The face-up cards show only when all have chosen (S1)."""
        state = self.state
        if state.chosen is None or state.choosing():
            return
        for seat in state.seats_in():
            state.up[seat] = state.chosen[seat]
            for card in state.up[seat]:
                state.hands[seat].remove(card)
            state.emit("faced_up", seat=seat, cards=list(state.up[seat]))
        state.chosen = None
        state.moment += 1

    def _try(self, seat: Seat, card: CardId, how: str, **details: int) -> None:
        """An unseen card counts as played if it fits, and else goes into the hand with the pile (S2)."""
        lucky = fits(card, to_beat(self.state.pile))
        self.state.emit(how, seat=seat, card=card, fits=lucky, **details)
        if lucky:
            self._lay(seat, [card])
        else:
            self.state.pile.append(card)
            self._pick_up(seat)

    def _lay(self, seat: Seat, cards: list[CardId]) -> None:
        state = self.state
        state.pile += cards
        again = RANKS[cards[0]].again
        if burns(state.pile):
            state.emit("burned", seat=seat, cards=state.pile)
            state.gone += state.pile
            state.pile = []
            again = True
        due = min(self.variant.hand_size - len(state.hands[seat]), len(state.stock))
        if due > 0:
            drawn = [state.stock.pop() for _ in range(due)]
            state.hands[seat] += drawn
            state.emit_cards("drew", drawn, (seat,), seat=seat)
        if not (state.hands[seat] or state.up[seat] or any(state.down[seat])):
            state.out.append(seat)
            state.emit("went_out", seat=seat, place=len(state.out))
            again = False
            if self.options.ends_at == "first" or len(state.seats_in()) < 2:
                self._end("out")
        if not again and not state.result:
            state.turn = state.others(seat)[0]

    def _pick_up(self, seat: Seat) -> None:
        state = self.state
        state.emit("picked_up", seat=seat, cards=state.pile)
        state.hands[seat] += state.pile
        state.pile = []
        state.turn = state.others(seat)[0]

    def _end(self, ending: Ending) -> None:
        """Seats are placed by the cards that they have left (S7). A tie for last has no loser."""
        state = self.state
        left = {seat: len(state.cards_of(seat)) for seat in state.circle(state.turn) if state.is_in(seat)}
        ranked = sorted(left, key=left.__getitem__)
        last = [seat for seat in ranked if left[seat] == left[ranked[-1]]]
        state.finish(ending, ranked, last[0] if len(last) == 1 else None)

    def _time_out(self, seat: Seat) -> None:
        lowest = self._offers(seat)[0].move
        if lowest["type"] == "play":
            self._apply(seat, lowest)
        else:
            self._random_move(seat)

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
            state.turn = state.others(seat)[0]
            if state.chosen is None:
                state.moment += 1
        self._show_chosen()
