"""What an open chain amounts to, and how its cards belong together."""

from msgspec import Struct, field

from games.engine.mad.action import Action, Bound
from games.engine.mad.state import Laid, Link, MadState
from games.engine.moves import CardId


class Reading(Struct):
    """What the open chain amounts to."""

    actions: list[Action] = field(default_factory=list)
    """Those whose first card counts, oldest first."""
    shares: int = 0
    """How many those have together."""
    top: Action | None = None
    """The action that the top card belongs to, or that of a catch on it."""
    top_laid: Action | None = None
    """The action that the top card belongs to, whatever catches have followed."""
    void: dict[int, Action] = field(default_factory=dict)
    """By index in the chain: the action that voids the card there."""
    spoiling: dict[CardId, Action] = field(default_factory=dict)
    """Kinds that count as spoiled already, though the chain is open."""
    ender: Action | None = None
    """The action that ends the game."""
    bound_action: Action | None = None
    """The newest action that waits for X-Mal's number from one seat. `bound` is that action's."""
    bound: Bound | None = None


def laid_before(chain: list[Link], head: int, count: int) -> list[int]:
    """The indices of the last `count` cards that were laid before this one."""
    return [at for at in reversed(range(head)) if not chain[at].is_catch][:count]


def beneath(state: MadState, serial: int) -> list[Laid]:
    """The cards under the one with this serial, from the top down."""
    return [laid for laid in reversed(state.pile) if laid.serial < serial]


def family(chain: list[Link], head: int) -> list[int]:
    """The heads that count as one action with this one: a card, and whatever was laid to void it."""

    def root(at: int) -> int:
        while at and chain[at].role in ("recall", "spoil"):
            at = chain[at - 1].head
        return at

    return [at for at, link in enumerate(chain) if link.head == at and root(at) == root(head)]
