"""MAD behind the interface that both games share."""

from typing import Self

from games.engine.events import Event
from games.engine.mad import calls, checks, closing, questions, turns
from games.engine.mad.cards import in_order
from games.engine.mad.deal import deal_cards, start_pile
from games.engine.mad.laying import lay, reopen
from games.engine.mad.legality import closed_to, faces, is_on_turn, judge
from games.engine.mad.match import clear_for_next_deal, end_deal, resign_while_waiting
from games.engine.mad.obstacles import obstacle
from games.engine.mad.offers import offers_for
from games.engine.mad.options import Options
from games.engine.mad.piles import note_empty_hands
from games.engine.mad.plan import plan, sizes_after
from games.engine.mad.position import Position
from games.engine.mad.state import MadState
from games.engine.mad.targets import awaited
from games.engine.mad.uses import Use
from games.engine.mad.view import MadTableJson, add_own_part, view
from games.engine.moves import CardId, Json, Move, Offer, Refusal, Seat, any_of, bare, match
from games.engine.shapes import CALLING, LAYING, WEEKDAYS, TableJson
from games.engine.table import Table, Waiting
from games.engine.variant import Variant

STALLED_AFTER_ROUNDS = 200


class MadTable(Table[MadState]):
    state_type = MadState
    options_type = Options
    view_type = MadTableJson
    options: Options
    flaws = staticmethod(checks.flaws)

    def __init__(self, variant: Variant, state: MadState) -> None:
        super().__init__(variant, state)
        self.position = Position(state, variant.mad_rules)
        self.options = self.position.options

    @classmethod
    def deal(cls, variant: Variant, seats: list[Seat], secret: str, dealer: Seat) -> Self:
        state = MadState(secret=secret, seats=seats, dealer=dealer, turn=dealer)
        deal_cards(state, variant)
        return cls(variant, state)

    @classmethod
    def at_rest(cls, variant: Variant, state: MadState, pile: list[CardId]) -> Self:
        """Complete a state with a pile that nobody laid."""
        start_pile(state, variant.mad_rules, pile)
        return cls(variant, state)

    @property
    def is_between_deals(self) -> bool:
        return bool(self.state.match and self.state.match.between)

    def resign(self, seat: Seat) -> list[Event]:
        if not self._waits_for_deal(seat):
            return super().resign(seat)
        resign_while_waiting(self.state, seat)
        return self.take_events()

    def _require_in(self, seat: Seat) -> None:
        if self._waits_for_deal(seat):
            raise Refusal("next_deal")
        super()._require_in(seat)

    def _waits_for_deal(self, seat: Seat) -> bool:
        state = self.state
        is_idle = seat in state.out or self.is_between_deals
        return is_idle and not state.result and seat in state.seats_staying()

    def all_cards(self) -> list[CardId]:
        state = self.state
        held = [card for hand in state.hands.values() for card in hand]
        beside = [each.card for each in state.spoiled if each.card]
        return held + state.stock + [laid.card for laid in state.pile] + beside + state.odd + state.gone

    def new_day(self, weekday: str) -> list[Event]:
        if weekday not in WEEKDAYS:
            raise ValueError(f"{weekday!r} is not one of {', '.join(WEEKDAYS)}.")
        if weekday != self.state.today and not self.state.result:
            self.state.today = weekday
            self.state.emit("new_day", weekday=weekday)
        return self.take_events()

    def take_events(self) -> list[Event]:
        state = self.state
        if state.calls:
            calls.note_hands(state)
        if state.result and state.match and not state.match.over:
            end_deal(self.position, state.match, state.result)
        # A chain whose window is open was read when its top card was laid.
        if self.state.result or not (self.state.window and self.state.chain):
            self.position.changed()
        return super().take_events()

    def _waiting(self) -> Waiting:
        state = self.state
        if state.window:
            return Waiting("window", () if self.is_between_deals else awaited(self.position))
        if not state.steps:
            return Waiting("turn", tuple(state.openers) or (state.turn,))
        asks = questions.open_asks(state)
        if asks[0].looking:
            return Waiting("look", (asks[0].seat,), self.options.peek_seconds)
        return Waiting("question", tuple(sorted({ask.seat for ask in asks})))

    def _is_stalled(self) -> bool:
        since = self.state.rounds - self.state.last_out_at
        return since >= STALLED_AFTER_ROUNDS and not self.is_between_deals

    def _hand_sizes(self) -> dict[Seat, tuple[int, int]]:
        return sizes_after(self.state, plan(self.position) if self.state.chain else []).hands

    def _hand(self, seat: Seat) -> list[CardId]:
        return in_order(self.state.hands[seat])

    def _view(self, common: TableJson) -> TableJson:
        return view(self.position, common)

    def _add_own_part(self, table: Json, seat: Seat) -> None:
        add_own_part(self.position, table, seat)

    def _offers(self, seat: Seat) -> list[Offer]:
        return [] if self.is_between_deals else offers_for(self.position, seat)

    def _obstacle(self, seat: Seat, card: CardId) -> Refusal:
        return Refusal("next_deal") if self.is_between_deals else obstacle(self.position, seat, card)

    def _why_not(self, seat: Seat, verb: str) -> str | None:
        """Why the seat can't draw or pass."""
        if verb == "pass" and self.state.window:
            return None if seat in awaited(self.position) else "not_awaited"
        check = turns.why_not_draw if verb == "draw" else turns.why_not_pass
        return closed_to(self.position, seat, "play") or check(self.position, seat)

    def _apply(self, seat: Seat, move: Move) -> None:
        position, state, verb = self.position, self.state, move["type"]
        if verb in LAYING:
            self._lay(seat, move)
        elif verb in ("look", "choose"):
            questions.answer(state, seat, move)
            closing.proceed(position)
        elif verb in CALLING:
            calls.apply(position, seat, move)
        elif verb not in ("draw", "pass"):
            raise Refusal("not_now", verb=verb)
        elif code := self._why_not(seat, verb):
            raise Refusal(code)
        elif len(move) > 1:
            raise bare(verb).faults(move)[0]
        elif verb == "draw":
            turns.take_card(position, seat)
        elif state.window:
            state.passed.append(seat)
            state.emit("passed", seat=seat, during="window")
        else:
            turns.end_turn(position, seat)

    def _judge(self, seat: Seat, move: Move, lapsed: bool) -> tuple[CardId, Use]:
        position, verb, cards = self.position, move["type"], move.get("cards", [])
        if code := closed_to(position, seat, verb):
            raise Refusal(code)
        if len(cards) != 1:
            raise Refusal("one_card")
        card, face = cards[0], move.get("as", cards[0])
        if card not in self.state.hands[seat]:
            raise Refusal("card_not_held")
        choices = faces(position, card)
        if face not in choices:
            raise Refusal("bad_value" if len(choices) > 1 else "unexpected_key", key="as")
        uses = judge(position, seat, verb, card, face, lapsed=lapsed)
        if isinstance(uses, str):
            raise Refusal(uses, card=face)
        return face, uses[match([use.offer(verb, card, face) for use in uses], move)]

    def _lay(self, seat: Seat, move: Move) -> None:
        position, state = self.position, self.state
        playing, is_due = move["type"] == "play", calls.is_due(position, seat)
        if calling := is_due and move.get("call") == "yes":
            move = {key: value for key, value in move.items() if key != "call"}
        lapsed = playing and is_on_turn(state, seat) and turns.has_lapsed(position, seat)
        face, use = self._judge(seat, move, lapsed)
        if playing:
            opening = bool(state.openers)
            regular = turns.before_play(position, seat, lapsed=lapsed)
            if opening:  # Who is next was not known until now.
                face, use = self._judge(seat, move, lapsed)
            lay(position, seat, move, face, use)
            turns.after_play(position, seat, regular=regular)
        else:
            reopen(position)
            state.openers = []
            lay(position, seat, move, face, use)
        if is_due:
            calls.note_call(state, seat, made=calling)

    def _close_window(self) -> None:
        state = self.state
        if state.match and state.match.between:
            clear_for_next_deal(state, state.match)
            deal_cards(state, self.variant)
        else:
            closing.close(self.position)

    def _time_out(self, seat: Seat) -> None:
        position, state = self.position, self.state
        if state.steps:
            questions.answer_blindly(state, seat)
            closing.proceed(position)
            return
        if seat in state.openers[1:]:
            state.openers = state.openers[:1]
            return
        while not state.result and seat in self._waiting().seats:
            verb = next((verb for verb in ("draw", "pass") if not self._why_not(seat, verb)), None)
            self._apply(seat, {"type": verb} if verb else self._random_play(seat))
            position.changed()
            if verb != "draw":
                return

    def _random_play(self, seat: Seat) -> Move:
        dice = self.state.chance()
        plays = [offer for offer in self._offers(seat) if offer.move["type"] == "play"]
        return any_of(dice, [offer for offer in plays if "call" in offer.move] or plays).sample(dice)

    def _surrender(self, seat: Seat) -> list[CardId]:
        cards, self.state.hands[seat] = self.state.hands[seat], []
        return cards

    def _go_on_without(self, seat: Seat) -> None:
        position, state = self.position, self.state
        had_turn = is_on_turn(state, seat)
        closing.forget(state, seat)
        note_empty_hands(state, by_action=False)
        state.last_call = [each for each in state.last_call if each != seat]
        position.changed()
        if state.steps:
            questions.drop(state, seat)
            closing.proceed(position)
        elif len(state.openers) > 1 and had_turn:
            state.call_openers()
            state.moment += 1
        elif had_turn and state.chain:
            closing.close(position)
        elif had_turn:
            state.moment += 1
            state.after, state.openers = seat, []
            closing.next_turn(position)
