"""What will happen if nobody answers."""

from functools import partial

from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.engine.mad.cards import ANTIJOKER
from games.text.mad.cards import card_name
from games.text.words import COUNTLESS, Names, cards, listed, rounds, say, say_with, times, word

SENTENCES = {
    "draw": _("%(seat)s draws %(amount)s"),
    "shed": _("%(seat)s gives up %(cards)s (highest first)"),
    "give": _("%(from)s gives %(seat)s %(cards)s"),
    "collect": _("%(seat)s gets %(cards)s from everybody"),
    "swap": _("%(from)s swaps hands with %(seat)s"),
    "swap one_way": _("%(seat)s gets the hand of %(from)s"),
    "look": _("%(from)s and %(seat)s see each other's hands"),
    "show": _("%(seat)s sees the hand of %(other)s"),
    "rotate": _("All hands move on %(times)s"),
    "steal": _("Everybody draws %(cards)s from the next player"),
    "mix": _("%(seats)s mix their hands %(times)s"),
    "skip": _("%(seat)s skips %(times)s"),
    "open": _("%(seat)s must play with open cards"),
    "purge": _("%(seat)s trades all specials for new cards, %(times)s"),
    "ban": _("%(seat)s may lay no specials for %(rounds)s"),
    "demand": _("%(seat)s must change the colour to %(colour)s, %(times)s"),
    "take": _("%(seat)s takes %(cards)s from the pile"),
    "recall": _("%(seat)s takes back %(cards)s"),
    "spoil": _("The pile loses %(cards)s, and all copies are spoiled"),
    "end": _("The game ends, and the most points lose"),
    "end low": _("The game ends, and the fewest points lose"),
    "direction": _("Play will run %(value)s"),
    "weekday": _("It will be %(value)s"),
    "wish": _("For %(rounds)s it will be %(value)s after %(seat)s"),
    "free": _("For %(rounds)s %(value)s may be blitzed after %(seat)s"),
    "lift": _("%(other)s may hide their cards again"),
    "unspoil": _("%(kind)s is no longer spoiled"),
    "relieve": _("The effect of %(kind)s ends"),
    "wanted": _("Times what? Blitz a number"),
    "wanted power": _("To the power of what? Blitz a number"),
    "bound": _("%(seat)s must supply a number, or it is times 0"),
    "bound colour": _("%(seat)s must supply a number in %(colour)s, or it is times 0"),
    "goes_on": _("%(seat)s is next"),
    "freed": _("Anybody may blitz %(colour)s, or a wild"),
    "late_wish": _("%(seat)s wishes a colour"),
    "nothing": _("Nothing happens"),
}
_TERMS = {
    "plus": "+%(number)d",
    "times": _("times %(number)d"),
    "power": _("to the power of %(number)d"),
}


def _sentence(entry: Json) -> str:
    effect = entry["effect"]
    qualifiers = {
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


def forecast_text(entry: Json, names: Names) -> str:
    """Return an entry of the forecast in words, such as "Ben draws 12: Wollig 3, +1, times 3"."""
    text = say_with(_sentence(entry), partial(_value, entry, names))
    if entry["effect"] in ("rotate", "steal") and entry["seats"]:
        text = say(_("%(forecast)s, without %(seats)s"), forecast=text, seats=_value(entry, names, "seats"))
    if "due" in entry:
        text = say(_("%(forecast)s, as there are no more"), forecast=text)
    if len(terms := entry.get("terms", ())) > 1:
        is_a_sum_of_cards = entry["effect"] in ("draw", "give")
        first = _term(terms[0][0], terms[0][1], names) if is_a_sum_of_cards else str(terms[0][1])
        origin = ", ".join([first, *(_term(term, number, names) for term, number in terms[1:])])
        text = f"{text}: {origin}" if is_a_sum_of_cards else f"{text} ({origin})"
    if entry.get("picker"):
        text = say(_("%(forecast)s (%(picker)s picks)"), forecast=text, picker=names[entry["picker"]])
    return text
