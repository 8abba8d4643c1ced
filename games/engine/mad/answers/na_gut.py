"""Na gut: the action happens, but its player picks the cards, or names what else there is to choose."""

from msgspec.structs import replace

from games.engine.mad.action import Action, Undone, merged, only_looks
from games.engine.mad.answers import blitzableiter
from games.engine.mad.answers.answering import Answer, Answering, Ruling
from games.engine.mad.state import Link
from games.engine.mad.uses import ANY_COLOUR, ANY_DIRECTION, Use, naming
from games.engine.moves import OneOf


def _on_blitzableiter(me: Answering) -> Ruling:
    """It names the seat in Blitzableiter's place. So does a second Na gut."""
    role = me.top.role
    if me.top_answer in ("blitzableiter", "na-gut") and role in ("redirect", "hand_over", "send", "bind"):
        return blitzableiter.ANSWER.uses(me)
    if me.top_answer == "blitzableiter" and role == "picker":
        return naming("picker", me.nameable(me.state.seats_in()))
    return None


def _on_x_mal(me: Answering) -> Ruling:
    """It names the number. So does a second Na gut."""
    names_number = me.action.lacks_factor or (me.top_answer == "na-gut" and me.top.role == "factor")
    return [Use("factor", {"factor": OneOf(list(me.position.rules.factors))})] if names_number else None


def _on_nothing(me: Answering) -> Ruling:
    """There is nothing to pick in what is cancelled, or in a Tauschen that has become a look."""
    action = me.action
    is_a_look = action.kind == "swap" and only_looks(merged(action.live()))
    return [] if is_a_look or not action.addressed() else None


def _on_the_action(me: Answering) -> Ruling:
    match me.action.effect.na_gut:
        case "cards":
            return [Use("picker", aims=[me.seat])]
        case "direction":  # Welche Seite
            return [Use("name", {"direction": ANY_DIRECTION})]
        case "demand":  # Mach mal
            return [Use("name", {"demand": ANY_COLOUR})]
        case "nothing":  # Du nicht: to lay it is to have had the turn.
            return [Use("name")]
    return []


def overruling(me: Answering) -> list[Use]:
    """A defence against what Na gut has named. It undoes just that."""
    return [Use("overrule", aims=[me.top.seat])]


def overruled(chain: list[Link], answers: list[int]) -> set[int]:
    """The index of each Na gut whose naming a defence has undone, and nobody has brought back."""
    found: set[int] = set()
    disputed = 0
    for at in answers:
        if chain[at].role == "overrule":
            found.add(disputed)
        elif chain[at].role == "insist":
            found.discard(disputed)
        else:
            disputed = at
    return found


def picker(action: Action, link: Link, at: int) -> None:
    """Name who picks the cards."""
    action.top_shares, action.subject = action.addressed(), "picker"
    for share in action.top_shares:
        action.former_picker, share.picker = share.picker, link.aims[0]


def name(action: Action, link: Link, at: int) -> None:
    """Where it picks no cards, set the direction or the demanded colour."""
    action.subject = "shares"
    if "direction" in link.keys:
        action.direction = link.keys["direction"]
        action.shares = [replace(action.shares[0], amount=1, off=False)]
        action.top_shares = list(action.shares)
    for share in action.addressed():
        share.colour = link.keys.get("demand", share.colour)


def overrule(action: Action, link: Link, at: int) -> None:
    """Undo what Na gut named. `overruled` leaves that Na gut out, and its player may insist."""
    action.undone = Undone(list(link.aims), action.subject)


def insist(action: Action, link: Link, at: int) -> None:
    """Do nothing: `overruled` has seen to it that the Na gut counts again."""


ANSWER = Answer(
    rules=(_on_blitzableiter, _on_x_mal, _on_nothing, _on_the_action),
    operations=(picker, name, overrule, insist),
)
