"""A card laid in MAD, with the choices that came with it."""

from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.text.cards import card_name
from games.text.isolation import isolated
from games.text.words import Names, listed, say, word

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


def laid_text(event: Json, names: Names) -> str:
    card, keys = card_name(event["card"], names), event["keys"]
    if event["as"]:
        card = say(_("%(card)s as %(face)s"), card=card, face=card_name(event["as"], names))
    phrases = _KEYS | {"target": _TARGETS.get(event["role"], _KEYS["target"])}
    choices = [say(phrases[key], value=_value(key, keys[key], names)) for key in phrases if key in keys]
    text = say(_VERBS[event["verb"]], seat=names[event["seat"]], card=card)
    return f"{text} ({', '.join(choices)})." if choices else text if text[-1] in "!?" else f"{text}."
