"""An action: a card of the chain, together with the answers to it. It is worked out, and never stored."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from games.engine.mad.cards import Rows
from games.engine.mad.effect import Effect
from games.engine.mad.limits import MOST_TERMS, MOST_TIMES_HIT
from games.engine.mad.state import NOBODY, Link, Share
from games.engine.moves import Seat

Subject = Literal["shares", "picker", "missing_factor", "factor"]
"""The action itself, who picks its cards (Na gut), an X-Mal with no number yet, or the number on an X-Mal."""


class Undone(Struct):
    """Says that the top card has just cancelled something, which the seats `by` may restore."""

    by: list[Seat]
    subject: Subject


class Bound(Struct):
    """The one seat that may, and must, supply X-Mal's number."""

    seat: Seat
    colour: str | None
    by: Seat


class Action(Struct):
    link: Link
    """Its first card."""
    kind: str
    """The role of its first card: a key of `EFFECTS`."""
    effect: Effect
    shares: list[Share]
    top_shares: list[Share]
    """The shares that its last card made or changed. The next answer addresses only these."""
    subject: Subject = "shares"
    """What its last card was about, and so what the next answer is about."""
    hits_all_others: bool = False
    """Each victim may defend their own share whatever the others have laid."""
    undone: Undone | None = None
    number: int | None = None
    direction: str = ""
    goes_on: Seat = NOBODY
    """Blitzableiter on a card with no victim: who is on turn next."""
    left_out: list[Seat] = field(default_factory=list)
    """Seats that Whys has taken out of X-Trem or Geht eine."""
    former_picker: Seat = NOBODY
    glances: list[tuple[Seat, Seat]] = field(default_factory=list)
    """Who gets to see whose hand."""
    defenders: list[Seat] | None = None
    """A cache for `targets.may_defend`, which is asked for each seat and card."""

    before_x_mal: list[Share] = field(default_factory=list)
    """The shares before the last X-Mal."""
    x_mal_by: Seat = NOBODY
    """Who laid the last X-Mal."""
    power: bool = False
    """X-Mal lies on X-Mal, so that the number is an exponent."""
    factor: int | None = None
    factor_by: Seat = NOBODY
    """Who laid the factor."""
    bound: Bound | None = None
    owes_factor: Seat = NOBODY
    """Bssss: this victim owes a number in place of an ordinary card."""

    weekday: str | None = None
    lifts: list[Seat] = field(default_factory=list)
    unspoils: list[str] = field(default_factory=list)

    @classmethod
    def started_by(cls, link: Link, cards: Rows, effect: Effect) -> "Action":
        card, keys = cards[link.face], link.keys
        amount = 1 if link.role != card.effect else card.amount
        colour = keys.get("demand") or keys.get("colour") or ("green" if card.wish == "green" else None)
        shares = [
            Share(victim, link.seat, link.seat, amount, link.head, [(link.face, amount)], colour=colour)
            for victim in link.aims or [NOBODY]
        ]
        action = cls(link, link.role, effect, shares, list(shares))
        action.number, action.hits_all_others = card.number, card.aim == "others"
        if keys:
            action.direction = keys.get("direction", "")
            action.weekday = keys.get("weekday")
            action.lifts = [keys["lift"]] if "lift" in keys else []
            action.unspoils = [keys["unspoil"]] if "unspoil" in keys and not link.cancels else []
        return action

    @property
    def lacks_factor(self) -> bool:
        return self.subject == "missing_factor"

    def live(self) -> list[Share]:
        """The shares that are neither cancelled nor multiplied by 0."""
        return [share for share in self.shares if share.amount and not share.off]

    def addressed(self) -> list[Share]:
        """The live ones of `top_shares`."""
        return [share for share in self.top_shares if share.amount and not share.off]

    def defensible(self) -> list[Share]:
        """The addressed shares, and in an action on all others those of every other victim."""
        shares = self.addressed()
        if self.hits_all_others and self.subject == "shares":
            addressed = {share.victim for share in shares}
            shares += [share for share in self.live() if share.victim not in addressed]
        return shares

    def victims(self) -> list[Seat]:
        return distinct([share.victim for share in self.live()])

    def total(self) -> int:
        return sum(share.amount for share in self.live())

    def is_quiet(self) -> bool:
        """Whether it hits nobody and moves no card."""
        if self.kind == "undo":
            return not (self.link.cancels or self.link.ends is not None or self.lifts or self.unspoils)
        return self.effect.quiet and not self.bound

    def is_running(self) -> bool:
        """Whether there is something in it for Ach Nö to cancel."""
        if self.kind == "undo":
            return bool(self.live() and (self.weekday or not self.is_quiet()))
        idle = self.kind in ("number", "wish", "free") and not self.before_x_mal and not self.goes_on
        return bool(self.live()) and not idle


def distinct(seats: Iterable[Seat]) -> list[Seat]:
    return list(filter(None, dict.fromkeys(seats)))


def only_looks(shares: list[Share]) -> bool:
    """Whether Hmpf or an even factor has turned a swap into a look."""
    return any(share.mirrored or share.amount % 2 == 0 for share in shares)


def merged(shares: Iterable[Share], *, by_attacker: bool = False) -> list[Share]:
    """Copies of the shares, with those that differ only in their amount and origin added up."""
    sums: dict[object, Share] = {}
    for share in shares:
        key: tuple[object, ...] = (share.victim, share.partner, share.picker, share.colour, share.mirrored)
        key += (share.attacker,) * by_attacker
        if first := sums.get(key):
            first.amount += share.amount
            first.terms = first.terms + share.terms
            if len(first.terms) > MOST_TERMS:
                first.terms = [(first.terms[0][0], first.amount)]
            first.times_hit = min(first.times_hit + share.times_hit, MOST_TIMES_HIT)
            first.barring |= share.barring
            first.aimed = min(first.aimed, share.aimed)
        else:
            sums[key] = replace(share)
    return list(sums.values())
