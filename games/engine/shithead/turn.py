"""What a legal move does, from the cards that it lays to the next seat's turn."""

from games.engine.events import Event
from games.engine.moves import CardId, Move, Seat
from games.engine.shapes import Ending
from games.engine.shithead import legality
from games.engine.shithead.cards import effect, fits, forcing, to_beat
from games.engine.shithead.state import ShitheadState
from games.engine.shithead.together import is_run, laid_as
from games.engine.variant import Variant


class Turn:
    """One move of one seat, be it on turn or a blitz."""

    def __init__(self, state: ShitheadState, variant: Variant, seat: Seat) -> None:
        self.state, self.seat, self.hand_size = state, seat, variant.hand_size
        self.rules = variant.shithead_rules
        self.options = self.rules.options

    def make(self, move: Move) -> None:
        state, seat, verb = self.state, self.seat, move["type"]
        state.moment += 1
        state.turns += verb != "blitz"
        state.window = False
        if verb in ("play", "blitz"):
            self._lay(move)
        elif verb == "pickup":
            progress = state.progress()
            if "cards" in move:
                self._put_down(move["cards"], move["cards"]).public["joins"] = True
            self._pick_up(joining=len(move.get("cards", ())))
            state.count_pickup(progress)
        elif verb == "gamble":
            self._turn_over(state.stock.pop(), "gambled")
        elif verb == "flip":
            slot = move["slot"]
            card, state.down[seat][slot - 1] = state.down[seat][slot - 1], None
            self._turn_over(card, "flipped", slot=slot)
        else:
            state.emit("passed", seat=seat, during="turn")
            self._pass_turn()
        if self.options.no_special_finish and not state.result and self._only_specials_are_left():
            self._end("stalemate")
        if not state.result and state.turns >= self.options.max_turns:
            self._end("max_turns")

    def spend_forcing_cards(self, beneath: int = 0) -> None:
        """Take the cards that force a pick-up out of the game. They lie beneath so many others."""
        state = self.state
        top = len(state.pile) - beneath
        if count := forcing(state.faces[:top], self.rules):
            spent = state.take_pile(slice(top - count, top))
            state.gone += spent
            state.emit("spent", cards=spent)

    def _lay(self, move: Move) -> None:
        cards = faces = move["cards"]
        run = False
        if self.rules.mixes:
            faces, run = laid_as(cards, move.get("as"), self.rules), is_run(cards, self.rules)
        told = self._put_down(cards, faces).public
        if move["type"] == "blitz":
            told["blitz"] = True
        if run:
            told["run"] = True
        elif faces != cards:
            told["as"] = faces[0]
        self._take_effect(copies=1 if run else len(cards))

    def _put_down(self, cards: list[CardId], faces: list[CardId]) -> Event:
        state, hand = self.state, self.state.hands[self.seat]
        source, name = (hand, "hand") if hand else (state.up[self.seat], "up")
        for card in cards:
            source.remove(card)
        state.add_to_pile(cards, faces)
        return state.emit("played", seat=self.seat, cards=cards.copy(), source=name)

    def _turn_over(self, card: CardId, how: str, **details: int) -> None:
        """Play an unseen card if it fits, and else pick it up with the pile (S2)."""
        state, rules, seat = self.state, self.rules, self.seat
        lucky = fits(card, to_beat(state.faces, rules), rules)
        if lucky and legality.is_barred_finish(state, rules, seat, card, 0):
            lucky, details["special_last"] = False, True
        told = state.emit(how, seat=seat, card=card, fits=lucky, **details).public
        if lucky and card in rules.wilds:
            # It has to be named, so its player takes it up and stays on turn.
            told["to_hand"] = True
            state.hands[seat].append(card)
            return
        state.add_to_pile([card], [card])
        if lucky:
            self._take_effect(copies=1)
        else:
            self._pick_up(joining=1)

    def _take_effect(self, copies: int) -> None:
        """Carry out what follows from the top card, of which so many have just come on the pile."""
        state, seat = self.state, self.seat
        rank, burnt, turned = effect(state.faces, copies, self.rules)
        if burnt:
            cards = state.take_pile()
            state.gone += cards
            state.emit("burned", seat=seat, cards=cards)
        if turned:
            state.direction = "counter" if state.direction == "clockwise" else "clockwise"
            state.emit("turned", direction=state.direction)
        if state.stock:
            self._refill()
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
            self._pass_turn(skips=copies if rank.skip and not burnt else 0)
        # It opens whether or not anybody holds the missing cards (B3).
        state.window = self.options.complete_four and not burnt

    def _refill(self) -> None:
        state, seat = self.state, self.seat
        due = min(self.hand_size - len(state.hands[seat]), len(state.stock))
        if due > 0:
            drawn = [state.stock.pop() for _ in range(due)]
            state.hands[seat] += drawn
            state.emit_cards("drew", drawn, (seat,), seat=seat)

    def _pass_turn(self, skips: int = 0) -> None:
        """Give the turn on. Skips go round at most once, and never hit the seat that laid them."""
        state = self.state
        state.turn = state.next_in(self.seat)
        if skips:
            for _ in range(min(skips, len(state.seats_in()) - 1)):
                state.emit("skipped", seat=state.turn)
                state.turn = state.next_in(state.turn)

    def _pick_up(self, joining: int) -> None:
        """Take the pile, with so many cards on top that were never played."""
        state, seat = self.state, self.seat
        self.spend_forcing_cards(beneath=joining)
        if cards := state.take_pile():
            state.hands[seat] += cards
            state.emit("picked_up", seat=seat, cards=cards)
        else:
            state.emit("skipped", seat=seat)
        self._pass_turn()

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
