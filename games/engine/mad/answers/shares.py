"""What several answers do to the shares of an action."""

from games.engine.mad.action import Action, merged
from games.engine.mad.state import Link, Share
from games.engine.moves import Seat


def own(action: Action, link: Link) -> list[Share]:
    """The shares that hit the seat which answers."""
    return [share for share in action.defensible() if share.victim == link.seat]


def aim(share: Share, victim: Seat, by: Seat, at: int) -> Share:
    """Aim a share. `at` is the index in the chain of the card that does it."""
    share.victim, share.aimed = victim, at
    if victim != by:
        share.attacker = by
    return share


def address(action: Action, shares: list[Share]) -> None:
    """Make these shares what the next answer is about."""
    action.top_shares, action.subject = shares, "shares"


def join(action: Action, shares: list[Share]) -> None:
    """Add shares. Like ones become one, or copies of copies would double with every few cards."""
    shares = merged(shares, by_attacker=True)
    action.shares += shares
    address(action, shares)
