"""Each event as a sentence. It is made from what one seat received, so it can't say more than that."""

from functools import partial

from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.text.by_game import BY_GAME
from games.text.cards import card_name, card_names
from games.text.words import Names, cards, listed, rounds, say_with, times, word

SENTENCES = {
    "started": _("%(dealer)s deals."),
    "started loser": _("%(dealer)s lost the last game, and deals."),
    "started newcomer": _("%(dealer)s is new to the series, and deals."),
    "shuffled deck": _("The deck is shuffled."),
    "shuffled pile": _("The pile is shuffled into a new stock."),
    "shuffled stock": _("The stock is shuffled."),
    "shuffled hands": _("The mixed cards are dealt anew."),
    "dealt": _("%(seat)s gets %(count)s."),
    "drew": _("%(seat)s draws %(cards)s."),
    "drew ranks": _("%(seat)s draws %(count)s: %(cards)s."),
    "drew nothing": _("There is nothing left for %(seat)s to draw."),
    "timed_out": _("Time is up for %(seat)s."),
    "chose": _("%(seat)s has chosen."),
    "went_out": _("%(seat)s is out, in place %(place)d."),
    "resigned": _("%(seat)s resigns."),
    "ended": _("The game is over. %(winner)s wins."),
    "ended with loser": _("The game is over. %(winner)s wins, and %(loser)s loses."),
    "ended abandoned": _("The game is over, since nobody is playing any more. Nobody wins."),
    "ended stopped": _("An admin has ended the game. Nobody wins."),
    "turned": _("Play runs %(direction)s."),
    "passed turn": _("%(seat)s passes."),
    "passed window": _("%(seat)s lets it happen."),
    "skipped": _("%(seat)s skips a turn."),
    **{key: sentence for game in BY_GAME.values() for key, sentence in game.event_sentences.items()},
}
"""By the event's type, and a qualifier where its sentence depends on its content."""
_FUNCTIONS = {kind: function for game in BY_GAME.values() for kind, function in game.event_functions.items()}


def _qualifiers(event: Json) -> list[object]:
    """Return the words that may follow an event's type in `SENTENCES`, the best first."""
    return [
        event.get("count") == 0 and "nothing",
        # "Ada draws 3" would read as three cards.
        any(len(card) <= 2 and card.isdigit() for card in event.get("cards") or ()) and "ranks",
        event.get("safe") and ("drawn safe" if event["drawn"] else "safe"),
        event.get("ending"),
        event.get("loser") and "with loser",
        *filter(event.get, ("fits", "drawn", "blitz", "joins", "special_last")),
        *map(event.get, ("what", "during", "source", "effect", "by", "deals_as")),
    ]


def _value(event: Json, names: Names, blank: str) -> object:
    match blank:
        case "seat" | "from" | "dealer" | "winner" | "loser" | "source":
            return names.get(event[blank], event[blank])
        case "colour" | "direction" | "weekday" if event[blank]:
            return word(event[blank])
        case "cards" if event.get("cards"):
            return card_names(event["cards"], names)
        case "card" if event.get("card"):
            return card_name(event["card"], names)
        case "count" | "cards" | "card":
            return cards(event.get("count", len(event.get("cards", ()))))
        case "seats":
            return listed(names[seat] for seat in event["seats"])
        case "times":
            return times(event["amount"])
        case "rounds":
            return rounds(event["amount"])
    return event[blank]


def event_text(event: Json, names: Names) -> str:
    """Return the sentence for an event as a seat got it, or "" for one that the rules didn't make."""
    kind = event["type"]
    if kind in _FUNCTIONS:
        return _FUNCTIONS[kind](event, names)
    qualified = [SENTENCES.get(f"{kind} {each}") for each in _qualifiers(event) if each]
    sentence = next(filter(None, qualified), SENTENCES.get(kind))
    return say_with(sentence, partial(_value, event, names)) if sentence else ""
