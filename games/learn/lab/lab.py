"""The cards laid so far, played by the referee, and what could come next. Each game has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from games.engine import AnyTable, Json, Move, Offer, Refusal, Seat, Variant
from games.engine.moves import CardId
from games.engine.shapes import CALLING
from games.formats.cases.format import Case
from games.formats.cases.position import set_up
from games.formats.cases.referee import judge
from games.formats.cases.supply import LAYING, apply_supplied, with_supplied_cards
from games.formats.cases.trying import copy, filled, offers_with, settled
from games.learn.rulebook import stories
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.links import Links
from games.learn.rulebook.pairs import is_pending

MAX_CARDS_AT_ONCE = 8


class Lab(ABC):
    """The lab with one case laid out in it."""

    cards_at_once: int
    has_weekday = False
    free_openers: Collection[CardId] = ()
    """The pile may start with these even if the deck lacks them, as in the rulebook's examples."""

    def __init__(self, case: Case, variant: Variant) -> None:
        self.case = case
        self.variant = variant
        self.deck = Deck(variant)
        self.verdict = judge(case, variant)
        self.table = self.verdict.table
        self.view = self.table.view(None)["table"]

    @abstractmethod
    def label(self, move: Move) -> str:
        """Return the words on the button that makes this move."""

    def likely_verb(self, seat: Seat) -> str:
        """Return what this seat most likely means to do with a card that can't be laid."""
        return "play"

    def steps(self, links: Links) -> list[Json]:
        """Return the story so far."""
        return [
            vars(step) | {"closes": step.closes, "card_page": step.card and links.card(step.face)}
            for step in stories.steps(self.verdict, self.deck)
        ]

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
    def accepted(self) -> Case:
        """The case without a refused last move, which stays in the link only until another is tried."""
        return replace(self.case, moves=self.case.moves[:-1]) if self.ends_refused else self.case

    def then(self, line: str) -> Case:
        return replace(self.accepted, moves=[*self.accepted.moves, line])

    def likely_seat(self) -> Seat:
        """Return whoever is waited for, or would be on turn."""
        waits = (self.table.waiting(), self.after_close.waiting())
        return next((each.seats[0] for each in waits if each and each.seats), self.table.state.seats[0])

    def offers(self, seat: Seat, card: CardId, *, last: bool) -> list[Offer]:
        """Return answers to the top card, then plays on turn, for which the referee closes the chain."""
        cards = [card] * min(self.table.variant.copies(card), self.cards_at_once) + self.companions(card)
        if self.accepted.moves:
            return [offer for offer in self._offers(seat, cards, last=last) if offer.move["cards"][0] == card]
        # The first card decides who begins, and the colour of the pile.
        opening = with_supplied_cards(replace(self.case, moves=[f"{seat} play {card}"]), self.variant)
        offers = offers_with(set_up(opening, self.variant), seat, cards, last=last)
        led = (offer for offer in offers if offer.move["cards"][0] == card)
        return sorted(led, key=lambda offer: offer.move["type"] != "play")

    def companions(self, card: CardId) -> list[CardId]:
        """Return the cards of other kinds that can be laid along with this one."""
        return []

    def _offers(self, seat: Seat, cards: list[CardId], *, last: bool = False) -> list[Offer]:
        now, later = (offers_with(table, seat, cards, last=last) for table in (self.table, self.after_close))
        by_verb = {"defend": now, "blitz": now, "play": later}
        return [offer for verb, offers in by_verb.items() for offer in offers if offer.move["type"] == verb]

    def layable(self, seat: Seat) -> set[CardId]:
        """Return the cards that this seat could lay next. While an attack is pending, only answers count."""
        deck, mimic = self.variant.deck, self.deck.contents.mimic
        if not self.accepted.moves:
            return set(deck)
        offers = self._offers(seat, [card for card in deck if card != mimic])
        found = {each.move["cards"][0] for each in offers if each.move["type"] != "play" or not self.pending}
        return found | {mimic} if found and mimic else found

    def other_offers(self) -> list[tuple[Seat, Offer]]:
        """Return what the awaited seat can do but lay a card: draw, pass, pick up, or choose."""
        waiting = self.table.waiting()
        if not self.accepted.moves or not waiting or waiting.kind == "window":
            return []
        seat = waiting.seats[0]
        return [
            (seat, each) for each in self.table.offers(seat) if each.move["type"] not in (*LAYING, *CALLING)
        ]

    def calls(self) -> list[tuple[Seat, Move]]:
        """Return each call and each catch that can be made."""
        offers = [(seat, offer) for seat in self.table.state.seats for offer in self.table.offers(seat)]
        return [(seat, filled(offer, seat)) for seat, offer in offers if offer.move["type"] in CALLING]

    def refusals(self, seat: Seat, move: Move) -> dict[str, Refusal]:
        """Return by verb why this card can't be laid. A verb that only needs other keys is left out."""
        found = {}
        card = {key: move[key] for key in ("cards", "as", "last") if key in move}
        for verb in LAYING:
            table = copy(self.after_close if verb == "play" else self.table)
            try:
                apply_supplied(table, seat, card | {"type": verb})
            except Refusal as refusal:
                if "key" not in refusal.details:
                    found[verb] = refusal
        return found
