"""X-Mal: the next number that is blitzed multiplies the action."""

from games.engine.mad.action import Action, merged
from games.engine.mad.answers.answering import Answer, Answering, Ruling
from games.engine.mad.answers.shares import aim
from games.engine.mad.cards import CARDS
from games.engine.mad.position import Position
from games.engine.mad.state import Link
from games.engine.mad.uses import Use
from games.engine.moves import CardId, Seat

_CYCLE = 2520
"""Divisible by every number of seats, and by two."""

_CEILING = _CYCLE * 10**6


def _on_blitzableiter_whys_hmpf_or_na_gut(me: Answering) -> Ruling:
    """It can't be laid."""
    on_one = me.top_answer in ("blitzableiter", "whys", "hmpf", "na-gut") or me.is_on_whys()
    return [] if on_one or me.action.subject == "picker" else None


def _on_x_mal(me: Answering) -> Ruling:
    """Straight on it, the number becomes an exponent. With a card between them, it can't be laid."""
    return [] if me.action.lacks_factor and me.top_answer != "x-mal" else None


def _on_the_action(me: Answering) -> Ruling:
    return [Use("times")] if me.action.effect.x_mal and me.action.live() else []


def as_its_number(position: Position, seat: Seat, face: CardId, action: Action | None) -> list[Use]:
    """The use of a card as the number that this action's X-Mal lacks."""
    card = position.cards[face]
    if action is None or not action.lacks_factor or card.special or card.day or face in position.spoiled:
        return []
    if action.bound and (action.bound.seat != seat or action.bound.colour not in (None, card.colour)):
        return []
    return [Use("factor", head=action.link.head)]


def times(action: Action, link: Link, at: int) -> None:
    action.power = action.lacks_factor
    action.before_x_mal = merged(action.live())
    action.top_shares, action.subject, action.x_mal_by = action.live(), "missing_factor", link.seat


def factor(action: Action, link: Link, at: int) -> None:
    """Multiply by the face of a number, which is its usual points, whatever a variant makes of it."""
    card = CARDS[link.face]
    multiply(action, link.keys.get("factor", 1 if card.special else card.points), link.seat)


def multiply(action: Action, value: int, by: Seat) -> None:
    action.shares = merged(action.before_x_mal)
    for share in action.shares:
        share.amount = _capped(share.amount**value if action.power else share.amount * value)
        share.terms = [*share.terms, ("power" if action.power else "times", value)]
        share.barring = True
        aim(share, share.victim, by, share.aimed)
    action.top_shares, action.subject = list(action.shares), "factor"
    action.factor, action.factor_by, action.bound = value, by, None


def _capped(amount: int) -> int:
    """Cut a huge amount down. Its remainder stays, for odd or even, and for hands passed round."""
    return amount if amount < _CEILING else _CEILING + amount % _CYCLE


ANSWER = Answer(
    rules=(_on_blitzableiter_whys_hmpf_or_na_gut, _on_x_mal, _on_the_action), operations=(times, factor)
)
