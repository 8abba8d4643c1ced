"""Which cards of the open chain have come to nothing."""

from games.engine.mad.position import Position
from games.engine.moves import CardId

_IDLE = ("number", "wish", "free")
"""These do all that they do as they are laid. Only what was laid to change them can be cancelled."""


def cancelled(position: Position) -> list[CardId]:
    """The cards whose action an answer has cancelled, voided or multiplied by 0, oldest first."""
    chain, reading = position.state.chain, position.reading
    if not reading.void and all(action.is_quiet() for action in reading.actions):
        return []
    live = {action.link.head for action in reading.actions if action.live()}
    cards: dict[int, CardId] = {}
    for at, link in enumerate(chain):
        is_answered = at in reading.void or any(
            other.head == link.head for other in chain if other is not link
        )
        if link.head not in live and link.role not in _IDLE and is_answered:
            cards.setdefault(link.head, link.face)
    return list(dict.fromkeys(cards.values()))
