"""The events that only MAD has."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.text.isolation import isolated
from games.text.mad.cards import card_name
from games.text.words import Names, listed, say, word

SENTENCES = {
    "turned_up": _("The pile starts with %(cards)s."),
    "new_day": _("Today is %(weekday)s."),
    "wished_day": _("From now on it is %(weekday)s."),
    "turn": _("%(seat)s is on turn."),
    "reopened": _("A late blitz! What the last card set off is taken back."),
    "asked": _("Waiting for a choice from %(seats)s."),
    "wished": _("%(seat)s wishes %(colour)s."),
    "wish_returned": _("The wish of %(seat)s comes back: %(colour)s."),
    "gave": _("%(seat)s gets %(cards)s from %(from)s."),
    "handed": _("%(seat)s gets the hand of %(from)s: %(count)s."),
    "shown": _("%(seat)s sees the hand of %(from)s: %(cards)s."),
    "declined": _("%(seat)s turns the swap down."),
    "looked": _("%(seat)s looks at the hand of %(source)s."),
    "looked stock": _("%(seat)s looks through the stock."),
    "looked pile": _("%(seat)s looks through the pile."),
    "looked mix": _("%(seat)s looks through the mixed hands."),
    "mixed": _("%(seats)s throw %(count)s together."),
    "left_over": _("Left over: %(card)s. Rock, paper, scissors!"),
    "got_odd_card": _("%(seat)s loses the throw and gets %(card)s."),
    "purged": _("%(seat)s shuffles all specials into the stock: %(cards)s."),
    "purged nothing": _("%(seat)s has no specials to lose."),
    "buried": _("%(seat)s puts %(card)s under the pile."),
    "took": _("%(seat)s takes %(cards)s from the pile."),
    "spoiled": _("%(card)s is spoiled from now on."),
    "unspoiled": _("%(card)s is no longer spoiled."),
    "opened": _("%(seat)s plays with open cards."),
    "lifted": _("%(seat)s may hide their cards again."),
    "imposed skip": _("%(seat)s must skip %(times)s."),
    "imposed ban": _("%(seat)s may lay no specials for %(rounds)s."),
    "imposed demand": _("%(seat)s must change the colour to %(colour)s, %(times)s."),
    "imposed wish": _("For %(rounds)s it is %(colour)s after %(seat)s."),
    "imposed free": _("For %(rounds)s %(colour)s may be blitzed after %(seat)s."),
    "relieved": _("%(card)s no longer holds for %(seat)s."),
    "round_goes_on": _("A late blitz! The round goes on: %(seat)s may lay no specials for %(rounds)s."),
    "last_call": _("No cards left: %(seats)s. Last call for MADig!"),
    "tied ender": _("%(seats)s are tied on points. %(seat)s ended the game, and so loses."),
    "tied cards": _("%(seats)s are tied on points. The number of cards decides against %(seat)s."),
    "broke_tie drawn": _("A tie: %(seat)s draws %(card)s."),
    "broke_tie": _("A tie: %(seat)s loses %(card)s."),
    "broke_tie drawn safe": _("A tie: %(seat)s draws %(card)s, has exactly 33, and is safe."),
    "broke_tie safe": _("A tie: %(seat)s loses %(card)s, has exactly 33, and is safe."),
    "lot": _("Still a tie. The lot falls on %(seat)s."),
}
_VERBS = {
    "play": _("%(seat)s plays %(card)s"),
    "blitz": _("%(seat)s blitzes %(card)s"),
    "defend": _("%(seat)s defends with %(card)s"),
}
_TARGETS = {
    "send": _("%(value)s goes on"),
    "bind": _("%(value)s must supply the number"),
    "picker": _("%(value)s picks"),
    "hand_over": _("for %(value)s"),
    "rewish": _("%(value)s wishes"),
    "swap": _("with %(value)s"),
    "mix": _("for %(value)s"),
}
_KEYS = {
    "plain": _("only as a wish"),
    "target": _("aimed at %(value)s"),
    "instead": _("in place of %(value)s"),
    "direction": "%(value)s",
    "factor": _("times %(value)s"),
    "cancel": _("against %(value)s"),
    "lift": _("%(value)s may hide their cards"),
    "unspoil": _("to unspoil %(value)s"),
    "demand": _("demands %(value)s"),
    "colour": _("wishes %(value)s"),
    "weekday": _("makes it %(value)s"),
    "reason": _("because “%(value)s”"),
}


def _value(key: str, value: str | list[str] | int, names: Names) -> object:
    if isinstance(value, list):
        return listed(names[seat] for seat in value)
    if isinstance(value, int) or key == "plain":
        return value
    if key == "reason":
        return isolated(value)
    if key in ("target", "instead", "lift"):
        return names[value]
    return card_name(value, names) if key in ("cancel", "unspoil") else word(value)


def _laid_text(event: Json, names: Names) -> str:
    """Return who laid which card, with the choices that came with it in brackets."""
    card, keys = card_name(event["card"], names), event["keys"]
    if event["as"]:
        card = say(_("%(card)s as %(face)s"), card=card, face=card_name(event["as"], names))
    phrases = _KEYS | {"target": _TARGETS.get(event["role"], _KEYS["target"])}
    choices = [say(phrases[key], value=_value(key, keys[key], names)) for key in phrases if key in keys]
    text = say(_VERBS[event["verb"]], seat=names[event["seat"]], card=card)
    return f"{text} ({', '.join(choices)})." if choices else text if text[-1] in "!?" else f"{text}."


def _throws_text(event: Json, names: Names) -> str:
    return ", ".join(f"{names[seat]}: {word(throw)}" for seat, throw in event["throws"].items()) + "."


def _count_text(event: Json, names: Names) -> str:
    scores = ", ".join(f"{names[seat]} {points}" for seat, points in event["points"].items())
    return gettext("The hands are counted: %(scores)s.") % {"scores": scores}


FUNCTIONS = {"laid": _laid_text, "threw": _throws_text, "counted": _count_text}
