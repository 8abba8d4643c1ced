"""Words for the `table` of a view: its question and its forecast."""

from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.telling.cards import card_name
from games.telling.forecast import tell_forecast
from games.telling.words import Names, cards, listed, say, word

QUESTIONS = {
    "face_up": _("Choose three cards to lay face up. You play them when your hand is empty."),
    "give": _("Choose %(cards)s to give to %(to)s."),
    "pick": _("Pick up to %(cards)s for %(to)s from %(source)s. The rest come blind."),
    "pick several": _("Look at each hand in turn, and pick up to %(cards)s from it."),
    "pick spoil": _("Pick up to %(cards)s from the pile to spoil."),
    "swap": _("Look at %(source)s, and decide on the swap."),
    "throw": _("Rock, paper, scissors! The loser gets %(card)s."),
    "colour": _("Wish a colour."),
    "factor": _("X-Mal needs a number from you. If you have none, draw once."),
    "factor colour": _("X-Mal needs a number in %(colour)s from you. If you have none, draw once."),
    "duty": _("Bssss! Lay another card in %(colour)s, or a wild. If you have no such colour, you may draw."),
    "demand": _("Mach mal! Change the colour to %(colour)s, or draw until you can."),
    "last_call": _("No cards left: %(seats)s. Last call for MADig!"),
}
_FOR_OTHERS = _("Waiting for a choice from %(seats)s.")
_OWED = _("%(seats)s must lay %(colour)s.")
_SOURCES = {
    "stock": _("the stock"),
    "pile": _("the pile"),
    "mix": _("the mixed hands"),
}
_HAND = _("the hand of %(seat)s")


def _tell_question(table: Json, names: Names) -> str:
    question = table["question"]
    kind, source = question["kind"], question.get("source", "")
    values = {
        "cards": cards(question.get("amount", 1)),
        "card": card_name(question["card"], names) if question.get("card") else cards(1),
        "to": names.get(question.get("to")),
        "source": say(_SOURCES.get(source, _HAND), seat=names.get(source)),
        "colour": question.get("colour") and word(question["colour"]),
        "seats": listed(names[seat] for seat in question.get("seats", table["asked"])),
    }
    if table["you"] not in table["asked"] and kind != "last_call":
        return say(_OWED if values["colour"] else _FOR_OTHERS, **values)
    shades = (question.get("several") and "several", question.get("effect"), values["colour"] and "colour")
    key = next((f"{kind} {shade}" for shade in shades if f"{kind} {shade}" in QUESTIONS), kind)
    return say(QUESTIONS[key], **values)


def tell_table(table: Json, names: Names) -> Json:
    """The same table, with a `text` in its question and in each entry of its forecast."""
    told = dict(table)
    if table["question"]:
        told["question"] = table["question"] | {"text": _tell_question(table, names)}
    if "forecast" in table:
        told["forecast"] = [entry | {"text": tell_forecast(entry, names)} for entry in table["forecast"]]
    return told
