"""A card's second effect, which follows its victim wherever the answers send the first.

Answers are laid on the first effect. What they add to its amount, or multiply it by, leaves the second alone.
"""

from msgspec.structs import replace

from games.engine.mad.action import Action, merged
from games.engine.mad.limits import MOST_TERMS
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Share, Step
from games.engine.mad.vocabulary import EFFECTS
from games.engine.moves import CardId


def second_steps(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """The steps of the second effect, given the bare step and the live shares of the first."""
    card = position.cards[step.card]
    if not card.then or action.kind != card.effect:
        return []
    following = merged(_following(share, step.card, card.then_amount) for share in shares if share.times_hit)
    return EFFECTS[card.then].plan(position, action, replace(step, effect=card.then), following)


def _following(share: Share, card: CardId, amount: int) -> Share:
    due = amount * share.times_hit
    terms = [(card, amount)] * share.times_hit if share.times_hit <= MOST_TERMS else [(card, due)]
    return replace(share, amount=due, terms=terms, picker=NOBODY, barring=share.mirrored, mirrored=False)
