"""A plan: suggesting one, checking it, and following it from turn to turn."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from games.bots.by_game import SKILLS
from games.bots.offers import is_offered, is_on_turn
from games.bots.order_types import BadOrder, Plan, Stop, read
from games.bots.orders import check_offered
from games.engine import Json, Move, Seat, Variant
from games.engine.moves import CardId, OfferJson

GROWTH = 4
"""A hand that has gained so many cards since it was smallest is no longer the one that was planned for."""
MOST_DONE = 100
FOR_GOOD: tuple[Stop, ...] = ("swapped", "mixed", "grown", "deal")
"""The other reasons hold for one turn, so a plan goes on if that turn is blitzed away."""


class Basis(Struct, frozen=True):
    """What a seat can make a plan from at one moment."""

    offers: list[OfferJson]
    fresh: Plan
    """The suggestion for a seat that has had no plan."""
    hand_size: int

    @classmethod
    def of(cls, view: Json, variant: Variant) -> Self:
        planning = SKILLS[variant.game].planning
        offers = planning.rankable(view, variant)
        fresh = planning.suggest(view, variant, offers)
        return cls([offer.as_json() for offer in offers], fresh, len(view["hand"]))


def _by_card(plan: Plan) -> dict[CardId, Move]:
    return {move["cards"][0]: move for move in plan.cards}


def check(raw: object, basis: Basis) -> Plan:
    """Read a plan, or raise `BadOrder`."""
    plan, seen = read(raw, Plan), set()
    for at, move in enumerate(plan.cards):
        check_offered(move, basis.offers, f"cards[{at}]")
        if move["cards"][0] in seen:
            raise BadOrder("ranked_twice", f"cards[{at}]")
        seen.add(move["cards"][0])
    return plan


class Progress(Struct, omit_defaults=True):
    """A plan that a player has left, and how far it has come."""

    plan: Plan
    fewest: int
    """The smallest that the hand has been since."""
    kept: list[CardId] = field(default_factory=list)
    """The plain cards that its player has left out."""
    stopped: Stop | None = None
    ended: bool = False
    """Its player has taken over. It is kept only for what they chose beside its cards."""
    done: list[Move] = field(default_factory=list)
    """Its moves since its player last made one."""

    @classmethod
    def begin(cls, plan: Plan, basis: Basis) -> Self:
        ranked = _by_card(plan)
        kept = [card for card in _by_card(basis.fresh) if card not in ranked]
        return cls(plan, basis.hand_size, kept)

    @property
    def is_running(self) -> bool:
        return not self.ended and self.stopped not in FOR_GOOD

    def as_it_stands(self, basis: Basis) -> Plan:
        """The plan as it can be sent again: a choice that is gone gives way to the suggested one, if any."""
        ranked, instead = _by_card(self.plan).items(), _by_card(basis.fresh)
        cards = [move if is_offered(move, basis.offers) else instead.get(card) for card, move in ranked]
        return replace(self.plan, cards=list(filter(None, cards)))

    def follow_up(self, basis: Basis) -> Plan:
        """What to suggest next. A running plan gains the new plain cards. Another is ranked anew."""
        if not self.is_running:
            return replace(self.plan, cards=basis.fresh.cards)
        plan = self.as_it_stands(basis)
        known = {*_by_card(plan), *self.kept}
        gained = [move for card, move in _by_card(basis.fresh).items() if card not in known]
        return replace(plan, cards=plan.cards + gained)

    def note(self, event: Json, seat: Seat) -> None:
        """Take in one event, as the seat or an onlooker gets it."""
        if self.is_running and event["type"] == "handed" and event["seat"] == seat:
            self.stopped = "swapped"
        elif self.is_running and event["type"] == "mixed" and seat in event["seats"]:
            self.stopped = "mixed"
        elif self.is_running and event["type"] == "deal_ended":
            self.stopped = "deal"

    def note_move(self, move: Move) -> None:
        self.done = [*self.done, move][-MOST_DONE:]

    def next_move(self, view: Json, variant: Variant) -> Move | None:
        """The plan's move now, if any. It notes why it stops, so call it after every step of the game."""
        if not self.is_running:
            return None
        table, planning, size = view["table"], SKILLS[variant.game].planning, len(view["hand"])
        self.fewest = min(self.fewest, size)
        self.plan = replace(self.plan, cards=planning.still_ranked(view, self.plan))
        outcome: Move | Stop | None = None
        # A long draw is a part of the turn, which the plan finishes before it stops.
        is_finishing = table.get("drawn") and variant.options.get("draw_until_fits")
        if size - self.fewest >= GROWTH and not is_finishing:
            outcome = "grown"
        elif is_on_turn(table):
            outcome = self._condition(table, variant) or planning.take_turn(view, variant, self.plan)
        elif table["phase"] == "question" and view["offers"]:
            outcome = planning.answer(view, variant, self.plan)
        self.stopped = outcome if isinstance(outcome, str) else None
        return outcome if isinstance(outcome, dict) else None

    def _condition(self, table: Json, variant: Variant) -> Stop | None:
        """What keeps the plan from beginning a turn."""
        if table.get("drawn"):
            return None
        planning, gone = SKILLS[variant.game].planning, (*table["out"], *table["resigned"])
        left = {seat: planning.cards_left(table, seat) for seat in table["seats"] if seat not in gone}
        if left.pop(table["you"]) <= (self.plan.own_cards or -1):
            return "own"
        if min(left.values()) <= (self.plan.rival_cards or -1):
            return "rival"
        # Plans that always make the same move would go round for ever.
        return "stalled" if "stalled" in table else None
