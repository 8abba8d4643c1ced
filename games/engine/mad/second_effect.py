"""A card's second effect, which follows its victim wherever the answers send the first.

Answers are laid on the first effect. What they add to its amount, or multiply it by, leaves the second alone.
"""

from msgspec.structs import replace

from games.engine.mad.action import Action, merged
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Share, Step
from games.engine.mad.vocabulary import EFFECTS


def second_steps(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """The steps of the second effect, given the bare step and the live shares of the first."""
    card = position.cards[step.card]
    if not card.then or action.kind != card.effect:
        return []
    terms = [(step.card, card.then_amount)]
    following = [
        replace(
            share, amount=card.then_amount, terms=terms, picker=NOBODY, barring=share.mirrored, mirrored=False
        )
        for share in shares
        for _ in range(_times_hit(action, share))
    ]
    return EFFECTS[card.then].plan(position, action, replace(step, effect=card.then), merged(following))


def _times_hit(action: Action, share: Share) -> int:
    """How often the whole card hits. An extra victim of Potz Blitz counts, but an extra point doesn't."""
    whole = (action.link.face, "plus") if action.effect.potz_blitz == "another" else (action.link.face,)
    return sum(term in whole for term, _ in share.terms)
