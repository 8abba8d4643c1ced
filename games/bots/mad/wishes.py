"""Which colour to leave on the pile."""

from collections.abc import Sequence

from games.bots.mad import weights
from games.bots.mad.knowledge import Knowledge
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId, Seat
from games.engine.shapes import SUITS


def worth(known: Knowledge, colour: str | None, hand: list[CardId], before_me: Sequence[Seat]) -> float:
    """What a colour is worth: I can follow it, and the next rival can't.

    `before_me` are the seats that play before my next turn.
    """
    burdens = [known.burden(card) for card in hand if known.rows[card].colour == colour]
    following = [burden for burden in burdens if burden < weights.DEAD] if colour else []
    own = weights.FOLLOWING * (max(1, *following) if following else 0) + weights.BACKING * len(following)
    if not before_me:
        return own
    stuck = weights.STUCK * known.importance[before_me[0]] * cannot_follow(known, before_me[0], colour)
    return own * weights.COLOUR_STAYS ** len(before_me) + stuck


def cannot_follow(known: Knowledge, rival: Seat, colour: str | None) -> float:
    """The chance that a rival lacks the colour, and so must draw or spend a wild."""
    hand = known.hands[rival]
    if not colour or any(card != UNKNOWN and known.rows[card].colour == colour for card in hand):
        return 0
    chance = (1 - known.unseen_colours[colour] / known.unseen.total()) ** hand.count(UNKNOWN)
    return max(chance, weights.STILL_LACKS * (known.memory.lacks.get(rival) == colour))


def best(known: Knowledge, colours: Sequence[str], hand: list[CardId]) -> str:
    """The colour to wish. Purple only with the Purple 7, or with a wild to go on with."""
    rows, before_me = [known.rows[card] for card in hand], known.circle(known.seat)[:-1]
    wilds = sum(row.wild and not row.never_played for row in rows)
    is_urgent = len(known.hands[before_me[0]]) <= weights.NEARLY_OUT
    goes_on = wilds and (wilds == len(rows) or is_urgent)
    held = {row.colour for row in rows}
    choices = [colour for colour in colours if colour in SUITS or colour in held or goes_on] or colours
    return max(choices, key=lambda colour: worth(known, colour, hand, before_me))


def hardest(known: Knowledge, colours: Sequence[str]) -> str:
    """For Mach mal: the colour of which the fewest cards are still about."""
    return min(colours, key=known.unseen_colours.__getitem__)
