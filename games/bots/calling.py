"""Calling "MAD!" and catching. The rest of the package decides on a view from which both are left out."""

from games.bots.offers import is_offered, with_verbs
from games.engine import Variant
from games.engine.mad.calls import CALL
from games.engine.moves import Dice, Json, Move
from games.engine.shapes import CALLING

FORGETS = 4
"""A careless player forgets one call in so many."""
NOTICES = 2
"""It notices a missing call on one look in so many."""


def without_calls(view: Json) -> Json:
    offers = [each for each in view["offers"] if each["move"]["type"] not in CALLING]
    return view | {"offers": [each for each in offers if "call" not in each["move"]]}


def with_call(move: Move, view: Json) -> Move:
    """The move, with the call if it takes one."""
    return move | CALL if len(view["hand"]) == 2 and is_offered(move | CALL, view["offers"]) else move


def catch(view: Json, variant: Variant) -> Move | None:
    """The catch to make now, if any.

    It waits for the chain to close where it can. So a person has a moment to call late or to catch first,
    and no attack is covered that somebody might still blitz on.
    """
    table = view["table"]
    for offer in with_verbs(view, "catch"):
        if table["phase"] == "turn" or not (
            variant.mad_rules.options.late_blitz or table["you"] in table["asked"]
        ):
            return {"type": "catch", "target": offer["fields"]["target"]["one_of"][0]}
    return None


def before_playing(view: Json, variant: Variant, dice: Dice, *, careless: bool) -> Move | None:
    """A computer player's catch, or a stand-in's call for a person who forgot it."""
    if not careless and with_verbs(view, "call"):
        return {"type": "call"}
    move = catch(view, variant)
    return None if move and careless and dice.randrange(NOTICES) else move


def unless_forgotten(move: Move, view: Json, dice: Dice, *, careless: bool) -> Move:
    calling = with_call(move, view)
    return move if calling is not move and careless and not dice.randrange(FORGETS) else calling
