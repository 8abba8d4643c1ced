"""What a card does to the one beneath, by the `role` that the engine gives it, so for new cards too."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

ANSWERS = {
    "reflect": _("Turns the action against the attacker."),
    "deflect": _("Turns the action against X-Mal's player."),
    "counter": _("Adds its own cards, and sends the sum back to the attacker."),
    "forward": _("Passes the action on to the next player."),
    "pass_on": _("Passes the action on. A debt of cards grows on the way."),
    "cancel": _("Cancels what the card beneath does."),
    "strike": _("Strikes out the number, so that X-Mal needs a new one."),
    "restore": _("Brings back what was just cancelled."),
    "mirror": _("The victim is still hit, and so is the attacker."),
    "glance": _("Its player gets to see the picker's hand."),
    "leave": _("Leaves its player out of the action."),
    "redirect": _("Aims the action at another player."),
    "hand_over": _("Names who gets the card from the pile."),
    "send": _("Names who goes next."),
    "bind": _("Makes one player supply X-Mal's number."),
    "picker": _("Settles who gets to pick the cards."),
    "name": _("Takes over the choice that came with the card beneath, if there was one."),
    "overrule": _("Undoes what Na gut named, and leaves the action beneath as it was."),
    "insist": _("Brings back what Na gut named."),
    "more": _("Makes the action one stronger."),
    "another": _("Draws one more player into the action."),
    "duplicate": _("Makes the whole action hit one more victim."),
    "give_one": _("The two Gib zwei cancel out, and one card is left to give."),
    "raise": _("Raises the number by one."),
    "times": _("Calls for a number, which multiplies the action."),
    "factor": _("Supplies the number for X-Mal."),
    "rewish": _("Moves the wish of Ach Nö, or what it lifts."),
    "extend": _("Makes it the next weekday, or lifts one thing more."),
}
"""The card joins the action beneath."""

ACTIONS = {
    "undo": _("Cancels a whole action or a lasting effect, if there is one, and may wish a weekday."),
    "recall": _("Sends the card beneath back, as if it had never been laid."),
    "spoil": _("Voids the card beneath, and spoils all its copies."),
    "take": _("Takes the card beneath, whose action still happens."),
    "revive": _("Hits the player who was about to finish."),
}
"""The card starts an action of its own, which is about the card beneath."""

SEALS = _("Does its own thing. Whatever was pending still happens, and can no longer be defended against.")
CUTS_IN = _("Cuts in out of turn. Play goes on from there.")
MATCHES = _("Cuts in, because it is identical to the top card, or because that card lets it in.")


def role_text(role: str, beneath: str, *, pending: bool) -> str:
    """Say what a blitz or a defence does. With `pending`, the action beneath is still to happen."""
    if (role, beneath) == ("cancel", "x-mal"):
        return gettext("Makes it times 0, so that the whole action comes to nothing.")
    otherwise = SEALS if pending else MATCHES if role == "number" else CUTS_IN
    return gettext((ANSWERS | ACTIONS).get(role, otherwise))
