"""Words for a table of MAD: its question, its forecast, and what a move would make of it."""

from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat, Variant
from games.text.mad.cards import card_name
from games.text.mad.events import SENTENCES as EVENT_SENTENCES
from games.text.mad.events import throws_text
from games.text.mad.forecast import forecast_text
from games.text.sentences import Sentence, Sentences, mentions, tell
from games.text.waiting import FOR_A_CHOICE
from games.text.words import Names, cards, listed, say, seconds, word

_QUESTIONS: Sentences = {
    "give": _("Choose %(cards)s to give to %(to)s."),
    "pick": Sentence(
        _("Pick up to %(cards)s for %(to)s from %(source)s. The rest come blind."),
        to=_("Pick up to %(cards)s for yourself from %(source)s. The rest come blind."),
    ),
    "pick several": _("Look at each hand in turn, and pick up to %(cards)s from it."),
    "pick spoil": _("Pick up to %(cards)s from the pile to spoil."),
    "swap": _("Look at %(source)s, and decide on the swap."),
    "throw": _("Rock, paper, scissors! The loser gets %(card)s."),
    "throw again": _("Round %(round)d! The loser gets %(card)s."),
    "colour": _("Wish a colour."),
    "factor": _("X-Mal needs a number from you. If you have none, draw once."),
    "factor colour": _("X-Mal needs a number in %(colour)s from you. If you have none, draw once."),
    "duty": _("Bssss! Lay another card in %(colour)s, or a wild. If you have no such colour, you may draw."),
    "demand": _("Mach mal! Change the colour to %(colour)s, or draw until you can."),
    "last_call": EVENT_SENTENCES["last_call"],
}
_OWED = Sentence(_("%(seats)s must lay %(colour)s."), seats=_("You must lay %(colour)s."))
_SOURCES = {"stock": _("the stock"), "pile": _("the pile"), "mix": _("the mixed hands")}
_HAND = Sentence(_("the hand of %(seat)s"), source=_("your hand"))


def _value(question: Json, names: Names, you: Seat | None, blank: str) -> object:
    match blank:
        case "cards":
            return cards(question.get("amount", 1))
        case "card":
            return card_name(question["card"], names) if question.get("card") else cards(1)
        case "to":
            return names.get(question["to"])
        case "source":
            source = question["source"]
            return tell(_SOURCES.get(source, _HAND), question, names, you, lambda blank: names[source])
        case "colour":
            return word(question["colour"])
        case "seats":
            return listed(names[seat] for seat in question["seats"])
    return question[blank]


def _sentence(table: Json) -> str | Sentence:
    question = table["question"]
    kind, colour = question["kind"], question.get("colour")
    if table["you"] not in table["asked"] and kind != "last_call":
        return _OWED if colour else FOR_A_CHOICE
    qualifiers = (
        question.get("several") and "several",
        question.get("thrown") and "again",
        question.get("effect"),
        colour and "colour",
    )
    return _QUESTIONS[next((f"{kind} {each}" for each in qualifiers if f"{kind} {each}" in _QUESTIONS), kind)]


def _look_warning(length: float) -> str:
    return say(_("You may look for only %(seconds)s."), seconds=seconds(length))


def _question_text(table: Json, names: Names, you: Seat | None) -> str:
    question = {"seats": table["asked"]} | table["question"]
    sentences = [tell(_sentence(table), question, names, you, partial(_value, question, names, you))]
    if "thrown" in question:
        sentences.insert(0, throws_text(question["thrown"], names, you))
    if "seconds" in question and table["you"] in table["asked"]:
        sentences.append(_look_warning(question["seconds"]))
    return " ".join(sentences)


def _with_text(entry: Json, names: Names, you: Seat | None) -> Json:
    if "text" in entry and not (you and mentions(entry, you)):
        return entry
    return entry | {"text": forecast_text(entry, names, you)}


def table_with_texts(table: Json, names: Names, you: Seat | None) -> Json:
    forecast = [_with_text(entry, names, you) for entry in table["forecast"]]
    if question := table["question"]:
        question = question | {"text": _question_text(table, names, you)}
    return table | {"question": question, "forecast": forecast}


def _gives_a_look(entry: Json, seat: Seat) -> bool:
    """Return whether the seat is to pick from cards that it doesn't hold."""
    return entry.get("picker") == seat and not (entry["effect"] == "give" and entry["from"] == seat)


def preview(after: Json, events: list[Json], seat: Seat, names: Names, variant: Variant) -> list[str]:
    effects = {entry["effect"] for entry in after["forecast"]}
    sentences = [f"{entry['text']}." for entry in after["forecast"]]
    if any(_gives_a_look(entry, seat) for entry in after["forecast"]):
        sentences.append(_look_warning(variant.mad_rules.options.peek_seconds))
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
