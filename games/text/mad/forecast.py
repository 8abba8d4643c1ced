"""What will happen if nobody answers."""

from functools import partial

from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat
from games.engine.mad.cards import ANTIJOKER
from games.text.mad.cards import card_name
from games.text.mad.effects import WORDS
from games.text.sentences import Sentence, Sentences, tell
from games.text.words import COUNTLESS, Names, cards, listed, rounds, say, times, word

SENTENCES: Sentences = {
    **{effect: words.forecast for effect, words in WORDS.items() if words.forecast},
    "shed": Sentence(
        _("%(seat)s gives up %(cards)s (highest first)"), seat=_("You give up %(cards)s (highest first)")
    ),
    "swap one_way": Sentence(
        _("%(seat)s gets the hand of %(from)s"),
        seat=_("You get the hand of %(from)s"),
        from_=_("%(seat)s gets your hand"),
    ),
    "look": Sentence(
        _("%(from)s and %(seat)s see each other's hands"),
        seat=_("You and %(from)s see each other's hands"),
        from_=_("You and %(seat)s see each other's hands"),
    ),
    "show": Sentence(
        _("%(seat)s sees the hand of %(other)s"),
        seat=_("You see the hand of %(other)s"),
        value=_("%(seat)s sees your hand"),
    ),
    "end low": _("The game ends, and the fewest points lose"),
    "end deal": _("The deal ends, and each hand scores its points"),
    "end low deal": _("The deal ends, and the fewest points score the most"),
    "weekday": _("It will be %(value)s"),
    "lift": Sentence(_("%(other)s may hide their cards again"), value=_("You may hide your cards again")),
    "unspoil": _("%(kind)s is no longer spoiled"),
    "relieve": _("The effect of %(kind)s ends"),
    "wanted": _("Times what? A number may be blitzed"),
    "wanted power": _("To the power of what? A number may be blitzed"),
    "bound": Sentence(
        _("%(seat)s must supply a number, or it is times 0"),
        seat=_("You must supply a number, or it is times 0"),
    ),
    "bound colour": Sentence(
        _("%(seat)s must supply a number in %(colour)s, or it is times 0"),
        seat=_("You must supply a number in %(colour)s, or it is times 0"),
    ),
    "goes_on": Sentence(_("%(seat)s is next"), seat=_("You are next")),
    "freed": _("Anybody may blitz %(colour)s, or a wild"),
    "late_wish": Sentence(_("%(seat)s wishes a colour"), seat=_("You wish a colour")),
    "nothing": _("Nothing happens"),
}
_WITHOUT = Sentence(_("%(forecast)s, without %(seats)s"), seats=_("%(forecast)s, without you%(and_others)s"))
_PICKED = Sentence(_("%(forecast)s (%(picker)s picks)"), picker=_("%(forecast)s (you pick)"))
_TERMS = {
    "plus": "+%(number)d",
    "times": _("times %(number)d"),
    "power": _("to the power of %(number)d"),
}


def _sentence(entry: Json) -> str | Sentence:
    effect = entry["effect"]
    qualifiers = {
        "low deal": "deal" in entry and entry.get("card") == ANTIJOKER,
        "deal": "deal" in entry,
        "low": entry.get("card") == ANTIJOKER,
        "power": entry.get("power"),
        "colour": entry.get("colour"),
        "one_way": entry.get("one_way"),
    }
    keys = [f"{effect} {each}" for each, applies in qualifiers.items() if applies]
    return SENTENCES[next((key for key in keys if key in SENTENCES), effect)]


def _value(entry: Json, names: Names, blank: str) -> object:
    amount = entry.get("amount", 0)
    match blank:
        case "seat" | "from":
            return names.get(entry.get(blank, ""))
        case "other":
            return names.get(entry["value"])
        case "seats":
            return listed(names[seat] for seat in entry["seats"])
        case "amount" | "cards" if entry.get("at_most"):
            return say(_("up to %(cards)s"), cards=cards(amount))
        case "amount" if amount < COUNTLESS:
            return amount
        case "amount" | "cards":
            return cards(amount)
        case "times":
            return times(amount)
        case "rounds":
            return rounds(amount)
        case "kind":
            return card_name(entry["value"], names)
        case "colour" | "value":
            return entry.get(blank) and word(entry[blank])
    raise KeyError(blank)


def _term(term: str, number: int, names: Names) -> str:
    if term in _TERMS:
        return say(_TERMS[term], number=number)
    return card_name(term, names) if number == 1 else f"{card_name(term, names)} {number}"


def cancelled_text(faces: list[str], names: Names) -> str:
    sentence = _("%(kind)s is cancelled") if len(faces) == 1 else _("%(kind)s are cancelled")
    return say(sentence, kind=listed(card_name(face, names) for face in faces))


def forecast_text(entry: Json, names: Names, you: Seat | None) -> str:
    """Return an entry of the forecast in words, such as "Ben draws 12: Wollig 3, +1, times 3"."""
    if entry.get("cancelled"):
        return cancelled_text(entry["cancelled"], names)
    text = tell(_sentence(entry), entry, names, you, partial(_value, entry, names))
    if entry["effect"] in ("rotate", "steal") and entry["seats"]:
        values = {"forecast": text, "seats": _value(entry, names, "seats")}
        text = tell(_WITHOUT, entry, names, you, values.__getitem__)
    if "due" in entry:
        text = say(_("%(forecast)s, as there are no more"), forecast=text)
    if len(terms := entry.get("terms", ())) > 1:
        is_a_sum_of_cards = entry["effect"] in ("draw", "give")
        first = _term(terms[0][0], terms[0][1], names) if is_a_sum_of_cards else str(terms[0][1])
        origin = ", ".join([first, *(_term(term, number, names) for term, number in terms[1:])])
        text = f"{text}: {origin}" if is_a_sum_of_cards else f"{text} ({origin})"
    if entry.get("picker"):
        values = {"forecast": text, "picker": names[entry["picker"]]}
        text = tell(_PICKED, entry, names, you, values.__getitem__)
    return text
