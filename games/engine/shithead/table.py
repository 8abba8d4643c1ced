"""The course of a game of Shithead."""

from typing import Self

from games.engine.events import Event
from games.engine.moves import CardId, Json, Move, Offer, PickFrom, Refusal, Seat, any_of, match
from games.engine.shapes import Ending, TableJson
from games.engine.shithead import checks, legality
from games.engine.shithead.cards import TABLE_CARDS, burns, fits, in_order, to_beat
from games.engine.shithead.options import Options
from games.engine.shithead.state import ShitheadState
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
        state = ShitheadState(secret=secret, seats=seats, dealer=dealer, direction="counter", turn=dealer)
        state.chosen = {}
        state.stock = state.shuffle(variant.cards(), "deck")
        for seat in seats:
            blind = [state.stock.pop() for _ in range(TABLE_CARDS)]
            state.up[seat], state.down[seat] = [], list(blind)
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
        return Waiting("window", ()) if self.state.window else Waiting("turn", (self.state.turn,))

    def _is_stalled(self) -> bool:
        state = self.state
        return state.idle_pickups >= STALLED_AFTER_PICKUPS and state.progress() == state.idle_at

    def _offers(self, seat: Seat) -> list[Offer]:
        state = self.state
        if state.chosen is None:
            return legality.offers(state, self.rules, seat)
        choice = PickFrom(self._hand(seat), TABLE_CARDS, TABLE_CARDS)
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
            state.chosen[seat] = in_order(move["cards"], self.rules)
            state.emit("chose", seat=seat)
            self._show_chosen()
            return
        legality.check(state, self.rules, seat, move)
        state.moment += 1
        state.turns += move["type"] != "blitz"
        state.window = False
        self._make(seat, move)
        if self.options.no_special_finish and not state.result and self._only_specials_are_left():
            self._end("stalemate")
        if not state.result and state.turns >= self.options.max_turns:
            self._end("max_turns")

    def _make(self, seat: Seat, move: Move) -> None:
        state, verb = self.state, move["type"]
        if verb in ("play", "blitz"):
            played = self._put_down(seat, move["cards"])
            if verb == "blitz":
                played.public["blitz"] = True
            self._take_effect(seat, move["cards"])
        elif verb == "pickup":
            progress = state.progress()
            if "cards" in move:
                self._put_down(seat, move["cards"]).public["joins"] = True
            self._pick_up(seat)
            state.count_pickup(progress)
        elif verb == "gamble":
            self._turn_over(seat, state.stock.pop(), "gambled")
        elif verb == "flip":
            slot = move["slot"]
            card, state.down[seat][slot - 1] = state.down[seat][slot - 1], None
            self._turn_over(seat, card, "flipped", slot=slot)
        else:
            state.emit("passed", seat=seat, during="turn")
            self._pass_turn(seat)

    def _show_chosen(self) -> None:
        """Turn up the face-up cards once all have chosen (S1)."""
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
        if self.options.starts == "lowest":
            # Only the seat is told. Naming the card, or breaking a tie by the next one, would tell more.
            seats = [state.turn, *state.others(state.turn)]
            state.turn = min(seats, key=lambda seat: self.rules.height(self._hand(seat)[0])[:2])
            state.emit("begins", seat=state.turn)

    def _put_down(self, seat: Seat, cards: list[CardId]) -> Event:
        state, hand = self.state, self.state.hands[seat]
        source, name = (hand, "hand") if hand else (state.up[seat], "up")
        for card in cards:
            source.remove(card)
        state.pile += cards
        return state.emit("played", seat=seat, cards=cards.copy(), source=name)

    def _turn_over(self, seat: Seat, card: CardId, how: str, **details: int) -> None:
        """Play an unseen card if it fits, and else pick it up with the pile (S2)."""
        state, rules = self.state, self.rules
        lucky = fits(card, to_beat(state.pile, rules), rules)
        is_last = rules.options.no_special_finish and legality.is_special_finish(state, rules, seat, card, 0)
        if lucky and is_last:
            lucky, details["special_last"] = False, True
        state.emit(how, seat=seat, card=card, fits=lucky, **details)
        state.pile.append(card)
        if lucky:
            self._take_effect(seat, [card])
        else:
            self._pick_up(seat)

    def _take_effect(self, seat: Seat, cards: list[CardId]) -> None:
        """Carry out what follows from the cards that have just come on the pile."""
        state, rank = self.state, self.rules.ranks[cards[0]]
        burnt = burns(state.pile, self.rules)
        if burnt:
            state.emit("burned", seat=seat, cards=state.pile)
            state.gone += state.pile
            state.pile = []
        if rank.reverse:
            state.direction = "counter" if state.direction == "clockwise" else "clockwise"
            state.emit("turned", direction=state.direction)
        if state.stock:
            self._refill(seat)
        if not (state.hands[seat] or state.up[seat] or any(state.down[seat])):
            state.out.append(seat)
            state.emit("went_out", seat=seat, place=len(state.out))
            if self.options.ends_at == "first" or len(state.seats_in()) < 2:
                state.turn = seat
                self._end("out")
                return
        if (burnt or rank.again) and state.is_in(seat):
            state.turn = seat
        else:
            self._pass_turn(seat, skips=len(cards) if rank.skip and not burnt else 0)
        # It opens whether or not anybody holds the missing cards (B3).
        state.window = self.options.complete_four and not burnt

    def _refill(self, seat: Seat) -> None:
        state = self.state
        due = min(self.variant.hand_size - len(state.hands[seat]), len(state.stock))
        if due > 0:
            drawn = [state.stock.pop() for _ in range(due)]
            state.hands[seat] += drawn
            state.emit_cards("drew", drawn, (seat,), seat=seat)

    def _pass_turn(self, seat: Seat, skips: int = 0) -> None:
        """Give the turn on. Skips go round at most once, and never hit the seat that laid them."""
        state = self.state
        state.turn = state.next_in(seat)
        if skips:
            for _ in range(min(skips, len(state.seats_in()) - 1)):
                state.emit("skipped", seat=state.turn)
                state.turn = state.next_in(state.turn)

    def _pick_up(self, seat: Seat) -> None:
        state = self.state
        state.emit("picked_up", seat=seat, cards=state.pile)
        state.hands[seat] += state.pile
        state.pile = []
        self._pass_turn(seat)

    def _only_specials_are_left(self) -> bool:
        state = self.state
        left = [*state.stock, *state.pile, *(card for seat in state.seats for card in state.cards_of(seat))]
        return all(self.rules.ranks[card].special for card in left)

    def _end(self, ending: Ending) -> None:
        """End the game, placing seats by the cards that they have left (S7). A tie for last has no loser."""
        state = self.state
        left = {seat: len(state.cards_of(seat)) for seat in state.circle(state.turn) if state.is_in(seat)}
        ranked = sorted(left, key=left.__getitem__)
        last = [seat for seat in ranked if left[seat] == left[ranked[-1]]]
        state.finish(ending, ranked, last[0] if len(last) == 1 else None)

    def _close_window(self) -> None:
        self.state.window = False

    def _time_out(self, seat: Seat) -> None:
        offers = self._offers(seat)
        if offers[0].move["type"] == "play":
            self._apply(seat, offers[0].move)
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
            state.turn = state.others(seat)[0]
            if state.chosen is None and not state.window:
                state.moment += 1
        self._show_chosen()
