"""Words for a table of MAD: its question, its forecast, and what a move would make of it."""

from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat
from games.text.mad.cards import card_name
from games.text.mad.forecast import forecast_text
from games.text.words import Names, cards, listed, say, say_with, word

_QUESTIONS = {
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
_SOURCES = {"stock": _("the stock"), "pile": _("the pile"), "mix": _("the mixed hands")}
_HAND = _("the hand of %(seat)s")


def _value(table: Json, names: Names, blank: str) -> object:
    question = table["question"]
    match blank:
        case "cards":
            return cards(question.get("amount", 1))
        case "card":
            return card_name(question["card"], names) if question.get("card") else cards(1)
        case "to":
            return names.get(question.get("to"))
        case "source":
            return say(_SOURCES.get(question["source"], _HAND), seat=names.get(question["source"]))
        case "colour":
            return word(question["colour"])
        case "seats":
            return listed(names[seat] for seat in question.get("seats", table["asked"]))
    raise KeyError(blank)


def _sentence(table: Json) -> str:
    question = table["question"]
    kind, colour = question["kind"], question.get("colour")
    if table["you"] not in table["asked"] and kind != "last_call":
        return _OWED if colour else _FOR_OTHERS
    qualifiers = (question.get("several") and "several", question.get("effect"), colour and "colour")
    return _QUESTIONS[next((f"{kind} {each}" for each in qualifiers if f"{kind} {each}" in _QUESTIONS), kind)]


def table_with_texts(table: Json, names: Names) -> Json:
    forecast = [entry | {"text": forecast_text(entry, names)} for entry in table["forecast"]]
    if question := table["question"]:
        question = question | {"text": say_with(_sentence(table), partial(_value, table, names))}
    return table | {"question": question, "forecast": forecast}


def preview(after: Json, events: list[Json], seat: Seat, names: Names) -> list[str]:
    effects = {entry["effect"] for entry in after["forecast"]}
    sentences = [f"{entry['text']}." for entry in after["forecast"]]
    if after["colour"] and not effects & {"end", "late_wish", "freed", "wanted"}:
        sentence = (
            _("The next card must be %(colour)s.")
            if after["number"] is None
            else _("The next card must be %(colour)s or a %(number)d.")
        )
        sentences.append(say(sentence, colour=word(after["colour"]), number=after["number"]))
    if not after["seats"][seat]["cards"]:
        sentences.append(gettext("It is your last card."))
    return sentences
