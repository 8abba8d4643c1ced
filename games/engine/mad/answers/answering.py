"""What a seat must know to answer: whether the top card hits it, and whom its answer can reach."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.cards import AnsweringCard
from games.engine.mad.position import Position
from games.engine.mad.state import Link, MadState
from games.engine.mad.targets import may_defend
from games.engine.mad.uses import Use
from games.engine.moves import Seat

_NAMING = ("name", "redirect", "hand_over", "send", "bind", "factor")
"""What Na gut does where it picks no cards."""


class Answering(Struct):
    """A seat that may answer, with the top card and that card's action."""

    position: Position
    state: MadState
    seat: Seat
    action: Action
    top: Link
    top_answer: AnsweringCard | None
    """The answer that the top card is. None if it started the action."""

    def is_hit(self) -> bool:
        return self.seat in may_defend(self.state, self.action)

    def may_restore(self) -> bool:
        return self.action.undone is not None and self.seat in self.action.undone.by

    def is_on_naming(self) -> bool:
        """Whether the top card is a Na gut that has named something, or has just brought that back."""
        return self.top.role == "insist" or (self.top_answer == "na-gut" and self.top.role in _NAMING)

    def is_on_whys(self) -> bool:
        """Whether the top card has left its wish to the next seat."""
        return self.position.cards[self.top.face].wish == "next" and "colour" not in self.top.keys

    def joining(self, uses: list[Use]) -> list[Use]:
        """The same uses, as answers to the top card's action."""
        return [replace(use, head=self.action.link.head) for use in uses]

    def is_shielded(self, seat: Seat) -> bool:
        """Whether the action is Mach mal and the seat is banned. No card brings the two together."""
        return self.action.kind == "demand" and self.state.status(seat, "ban") is not None

    def nameable(self, seats: list[Seat]) -> list[Seat]:
        """Those of the seats that an answer can name.

        One without cards can be named only in its last card's action, or in one about that card.
        """
        if self.action.kind == "revive":
            return seats
        first, last_heads = self.action.link, {link.seat: link.head for link in self.state.chain}
        involved = [seat for seat, head in last_heads.items() if head == first.head]
        if self.position.cards[first.face].aim == "beneath" or "reason" in first.keys:
            involved += first.aims
        return [seat for seat in seats if seat not in self.state.emptied or seat in involved]

    def others(self) -> list[Seat]:
        """The opponents that an answer can name."""
        return self.nameable(self.state.others(self.seat))

    def targets(self, but: list[Seat]) -> list[Seat]:
        """The seats at which the action can be aimed."""
        seats = self.nameable(self.state.seats_in()) if self.action.effect.self_aim else self.others()
        return [seat for seat in seats if seat not in but and not self.is_shielded(seat)]

    def spares_the_banned(self, use: Use) -> bool:
        """False if an answer that names nobody would bring Mach mal to a banned seat."""
        if use.role == "reflect" or ("demand" in use.fields and use.role == "mirror"):
            seats = [share.attacker for share in self.action.defensible() if share.victim == self.seat]
        else:
            seats = list(use.aims) if use.role in ("forward", "redirect") else []
        return not any(map(self.is_shielded, seats))


Ruling = list[Use] | None
"""None if a rule isn't about the top card, and empty if it forbids the card there."""

Rules = tuple[Callable[[Answering], Ruling], ...]
Operation = Callable[[Action, Link, int], None]
"""It changes an action for the link at this index of the chain. That link was legal, so it can't fail."""


class Answer(Struct, frozen=True):
    """An answering card: where it can be laid, and what it then does."""

    rules: Rules
    operations: tuple[Operation, ...]
    """Each is named as the `role` of a use. Some serve other cards too."""

    def uses(self, me: Answering) -> list[Use]:
        return me.joining(first_ruling(self.rules, me))


def first_ruling(rules: Rules, me: Answering) -> list[Use]:
    """Go by the first rule that is about the top card."""
    for rule in rules:
        if (ruling := rule(me)) is not None:
            return ruling
    return []


def when_not_hit(me: Answering) -> Ruling:
    """Only a victim can defend."""
    return None if me.is_hit() else []


def answering(position: Position, seat: Seat) -> Answering | None:
    """What the seat faces, or None if no chain is open."""
    if (action := position.reading.top) is None:
        return None
    return _facing(position, seat, action, position.state.chain[-1])


def defending(position: Position, seat: Seat) -> Answering | None:
    """What the seat can defend against. A catch is no card, so it takes no defence from another victim."""
    state, reading = position.state, position.reading
    if not state.catch_on_top:
        return answering(position, seat)
    for action in reversed(reading.actions):
        if action.link.serial > state.pile[-1].serial and seat in may_defend(state, action):
            return _facing(position, seat, action, action.link)
    top = state.last_laid()
    return _facing(position, seat, reading.top_laid, top) if top and reading.top_laid else None


def _facing(position: Position, seat: Seat, action: Action, top: Link) -> Answering:
    top_answer = None if top is action.link else position.cards[top.face].answer
    return Answering(position, position.state, seat, action, top, top_answer)
