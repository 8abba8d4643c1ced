"""The cards laid so far, played by the referee, and what could come next."""

from functools import cached_property

from msgspec.structs import replace

from games.engine import AnyTable, Move, Offer, Refusal, Seat, Variant
from games.engine.mad.cards import BA
from games.engine.moves import CardId
from games.formats.cases.format import Case, write_line
from games.formats.cases.position import set_up
from games.formats.cases.referee import judge
from games.formats.cases.supply import LAYING, apply_supplied, with_supplied_cards
from games.formats.cases.trying import copy, offers_with, settled
from games.learn.lab.link import MAX_CARDS_AT_ONCE
from games.learn.rulebook.pairs import is_pending


class Bench:
    def __init__(self, case: Case, variant: Variant) -> None:
        self.case = case
        self.variant = variant
        self.verdict = judge(case, variant)
        self.table = self.verdict.table
        self.view = self.table.view(None)["table"]

    @cached_property
    def after_close(self) -> AnyTable:
        return settled(self.table)

    @property
    def pending(self) -> bool:
        return self.view["phase"] == "window" and is_pending(self.view)

    @property
    def ends_refused(self) -> bool:
        return bool(self.verdict.entries and self.verdict.entries[-1].refusal)

    @property
    def kept(self) -> Case:
        """A refused card stays in the link only until something else is tried."""
        return replace(self.case, moves=self.case.moves[:-1]) if self.ends_refused else self.case

    def then(self, line: str) -> Case:
        return replace(self.kept, moves=[*self.kept.moves, line])

    def likely_seat(self) -> Seat:
        """Whoever is waited for, or would be on turn."""
        waits = (self.table.waiting(), self.after_close.waiting())
        return next((each.seats[0] for each in waits if each and each.seats), self.table.state.seats[0])

    def offers(self, seat: Seat, card: CardId, *, last: bool) -> list[Offer]:
        """Answers to the top card, then plays on turn. For those the referee closes the chain first."""
        copies = 1 if self.variant.game == "mad" else min(self.variant.copies(card), MAX_CARDS_AT_ONCE)
        if self.kept.moves:
            return self._offers(seat, [card] * copies, last=last)
        # The first card decides who begins, and the colour of the pile.
        opening = with_supplied_cards(replace(self.case, moves=[f"{seat} play {card}"]), self.variant)
        offers = offers_with(set_up(opening, self.variant), seat, [card] * copies, last=last)
        return sorted(offers, key=lambda offer: offer.move["type"] != "play")

    def _offers(self, seat: Seat, cards: list[CardId], *, last: bool = False) -> list[Offer]:
        now = [
            offer for offer in offers_with(self.table, seat, cards, last=last) if offer.move["type"] != "play"
        ]
        later = offers_with(self.after_close, seat, cards, last=last)
        now.sort(key=lambda offer: LAYING.index(offer.move["type"]))
        return now + [offer for offer in later if offer.move["type"] == "play"]

    def goes(self, seat: Seat) -> set[CardId]:
        """The cards that this seat could lay next. While an attack is pending, only answers count."""
        deck = self.variant.deck
        if not self.kept.moves:
            return set(deck)
        offers = self._offers(seat, [card for card in deck if card != BA])
        found = {each.move["cards"][0] for each in offers if each.move["type"] != "play" or not self.pending}
        return found | {BA} if found else found

    def other_moves(self) -> list[tuple[Seat, Offer]]:
        """What the awaited seat can do but lay a card: draw, pass, pick up, or answer a question."""
        waiting = self.table.waiting()
        if not self.kept.moves or not waiting or waiting.kind == "window":
            return []
        seat = waiting.seats[0]
        return [(seat, offer) for offer in self.table.offers(seat) if offer.move["type"] not in LAYING]

    def vain_attempt(self, seat: Seat, move: Move) -> str:
        """The line for a card that has no way to go, with the verb that its player most likely means."""
        if self.variant.game != "mad" or not self.kept.moves:
            verb = "play"
        elif seat in self.view["asked"]:
            verb = "defend" if self.view["phase"] == "window" else "play"
        else:
            verb = "blitz"
        return write_line(seat, move | {"type": verb})

    def refusals(self, seat: Seat, move: Move) -> dict[str, Refusal]:
        """By verb, why this card can't be laid. A verb that only needs other keys is left out."""
        found = {}
        card = {key: move[key] for key in ("cards", "as", "last") if key in move}
        for verb in LAYING:
            try:
                apply_supplied(
                    copy(self.after_close if verb == "play" else self.table), seat, card | {"type": verb}
                )
            except Refusal as refusal:
                if "key" not in refusal.details:
                    found[verb] = refusal
        return found
