"""Standing orders in MAD."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import asdict

from games.bots.mad import situations, threats
from games.bots.mad.candidates import candidates
from games.bots.mad.knowledge import Knowledge
from games.bots.mad.memory import Memory
from games.bots.mad.stakes import Stakes, helps, is_harmless
from games.bots.offers import with_verbs
from games.bots.order_types import AtOnce, BadOrder, Orders, read
from games.bots.seat_view import SeatView
from games.engine import PRESETS, Variant
from games.engine.mad.cards import BA, CARDS, Card
from games.engine.mad.vocabulary import EFFECTS
from games.engine.moves import CardId, Json, Move

FULL_DECK = PRESETS["mad"]
"""The variant for a player's default orders. An order for a card that a game lacks just never applies."""


def _can_answer(row: Card) -> bool:
    # An order can't say what Ba should stand for.
    return row.kind != BA and bool(row.answer or row.blitz or EFFECTS[row.effect].verteidiger or row.same)


def _can_multiply(card: CardId) -> bool:
    return card in CARDS and not CARDS[card].special and not CARDS[card].day


def cards_for_orders(variant: Variant) -> dict[str, list[CardId]]:
    rows, helpful = variant.mad_rules.cards, situations.helpful_kinds(variant)
    anywhere = {kind for kinds in helpful.values() for kind in kinds}
    return {
        "answers": [card for card in variant.deck if rows[card].kind in anywhere],
        "numbers": [card for card in variant.deck if _can_multiply(card)],
        **helpful,
    }


def check_orders(raw: object, variant: Variant) -> Orders:
    """Read orders for a variant of any game, or raise `BadOrder`. They can name any card of MAD."""
    orders, rows = read(raw, Orders), variant.mad_cards
    for at, answer in enumerate(orders.answers):
        if answer.card not in rows or not _can_answer(rows[answer.card]):
            raise BadOrder("no_answer_card", f"answers[{at}].card")
        if not (answer.draw or answer.lose_hand or answer.going_out):
            raise BadOrder("no_condition", f"answers[{at}]")
    answering = {row.kind for row in rows.values() if _can_answer(row)}
    for situation, kinds in asdict(orders.at_once or AtOnce()).items():
        for at, kind in enumerate(kinds or ()):
            if kind not in answering:
                raise BadOrder("no_answer_card", f"at_once.{situation}[{at}]")
    if orders.x_mal_number is not None and not _can_multiply(orders.x_mal_number):
        raise BadOrder("no_number", "x_mal_number")
    return orders


def follow(seen: SeatView, orders: Orders) -> Move | None:
    return _Following(seen, orders).move() if seen.view["offers"] else None


class _Following:
    """One seat's orders at one moment."""

    def __init__(self, seen: SeatView, orders: Orders) -> None:
        self.seen, self.orders, self.view, self.table = seen, orders, seen.view, seen.view["table"]
        self.known = Knowledge(seen.view, seen.variant, Memory())
        self.is_awaited = self.table["phase"] == "window" and seen.seat in self.table["asked"]

    @cached_property
    def passing(self) -> Stakes:
        return Stakes(self.known, self.seen.foresee())

    def move(self) -> Move | None:
        kinds = self._kinds_at_once()
        if self.is_awaited and kinds is None and self.orders.at_once and not self.orders.tell:
            # Not even a number: the wait would then prove that the seat lacks it.
            return None
        held = dict.fromkeys(self.view["hand"])
        at_once = [card for kind in kinds or () for card in held if self.known.rows[card].kind == kind]
        answer = next(filter(None, map(self._answer, self._due_answers())), None) or self._best(at_once)
        accepts = kinds is not None or self._accepts_by_hand()
        return answer.move if answer else self._number() or ({"type": "pass"} if accepts else None)

    def _kinds_at_once(self) -> list[str] | None:
        """The cards with which the seat acts at once. None unless it does, in all that this window is."""
        if not self.is_awaited or not self.orders.at_once:
            return None
        lists = [getattr(self.orders.at_once, each) for each in situations.of(self.passing)]
        return None if None in lists else list(dict.fromkeys(kind for kinds in lists for kind in kinds))

    def _due_answers(self) -> Iterator[CardId]:
        for answer in self.orders.answers if self.table["phase"] == "window" else ():
            if (
                (answer.draw and self.passing.coming >= answer.draw)
                or (answer.lose_hand and self.passing.loses_hand)
                or (answer.going_out and self.passing.rival_finishes)
            ):
                yield answer.card

    def _offers(self, card: CardId | None, *verbs: str) -> list[Json]:
        return [offer for offer in with_verbs(self.view, *verbs) if offer["move"]["cards"] == [card]]

    def _stakes(self, move: Move) -> Stakes:
        return Stakes(self.known, self.seen.foresee(move), move)

    def _answer(self, card: CardId) -> Stakes | None:
        """The first way of laying this card that helps."""
        moves = candidates(self.known, self._offers(card, "defend", "blitz"))
        return next((laying for laying in map(self._stakes, moves) if helps(laying, self.passing)), None)

    def _best(self, cards: list[CardId]) -> Stakes | None:
        """The first of these that helps, unless a later one keeps more rivals from going out."""
        helping = filter(None, map(self._answer, cards))
        return min(helping, key=lambda laying: len(laying.going_out), default=None)

    def _number(self) -> Move | None:
        """Its number for an X-Mal, or else the twin of the top card, if it does no harm."""
        table, orders = self.table, self.orders
        if threats.lacks_number(table):
            offers = self._offers(orders.x_mal_number, "blitz", "play")
        elif not orders.blitz_identical or (threats.is_hit(table) and len(self._answers_held()) > 1):
            # It would seal an attack that the seat could still answer.
            offers = []
        else:
            twins = self._offers(f"{table['colour']}-{table['number']}", "blitz")
            offers = [offer for offer in twins if self._has_no_effect(offer)]
        moves = (offer["move"] for offer in offers if not offer["fields"])
        return next((move for move in moves if is_harmless(self._stakes(move), self.passing)), None)

    def _has_no_effect(self, offer: Json) -> bool:
        """Whether the number is only shed. To start its effect is for the player to decide."""
        row = self.known.rows[offer["move"]["cards"][0]]
        return not row.new or (EFFECTS[row.effect].refills and len(self.view["hand"]) == 1)

    def _answers_held(self) -> list[Json]:
        return with_verbs(self.view, "blitz", "defend")

    def _accepts_by_hand(self) -> bool:
        """Whether one of the orders passes that go by what the seat holds."""
        if not self.is_awaited:
            return False
        has_answer = bool(self._answers_held())
        if self.orders.accept_without_answer and not has_answer:
            return True
        if not self.orders.wait_only_if_concerned:
            return False
        last_chance = has_answer and (self.passing.rival_finishes or self.table["free"])
        return not (threats.is_hit(self.table) or last_chance or with_verbs(self.view, "defend"))
