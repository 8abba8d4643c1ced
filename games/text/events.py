"""Each event as a sentence. It is made from what one seat received, so it can't say more than that."""

from functools import partial

from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat
from games.text.by_game import BY_GAME
from games.text.cards import card_name, card_names
from games.text.sentences import Sentence, Sentences, tell
from games.text.words import Names, cards, listed, rounds, times, word

SENTENCES: Sentences = {
    "started": Sentence(_("%(dealer)s deals."), dealer=_("You deal.")),
    "started loser": Sentence(
        _("%(dealer)s lost the last game, and deals."), dealer=_("You lost the last game, and deal.")
    ),
    "started newcomer": Sentence(
        _("%(dealer)s is new to the series, and deals."), dealer=_("You are new to the series, and deal.")
    ),
    "shuffled deck": _("The deck is shuffled."),
    "shuffled pile": _("The pile is shuffled into a new stock."),
    "shuffled stock": _("The stock is shuffled."),
    "shuffled hands": _("The mixed cards are dealt anew."),
    "dealt": Sentence(_("%(seat)s gets %(count)s."), seat=_("You get %(count)s.")),
    "drew": Sentence(_("%(seat)s draws %(cards)s."), seat=_("You draw %(cards)s.")),
    "drew ranks": Sentence(
        _("%(seat)s draws %(count)s: %(cards)s."), seat=_("You draw %(count)s: %(cards)s.")
    ),
    "drew nothing": Sentence(
        _("There is nothing left for %(seat)s to draw."), seat=_("There is nothing left for you to draw.")
    ),
    "timed_out": Sentence(_("Time is up for %(seat)s."), seat=_("Your time is up.")),
    "chose": Sentence(_("%(seat)s has chosen."), seat=_("You have chosen.")),
    "went_out": Sentence(
        _("%(seat)s is out, in place %(place)d."), seat=_("You are out, in place %(place)d.")
    ),
    "resigned": Sentence(_("%(seat)s resigns."), seat=_("You resign.")),
    "ended": Sentence(_("The game is over. %(winner)s wins."), winner=_("The game is over. You win.")),
    "ended with loser": Sentence(
        _("The game is over. %(winner)s wins, and %(loser)s loses."),
        winner=_("The game is over. You win, and %(loser)s loses."),
        loser=_("The game is over. %(winner)s wins, and you lose."),
    ),
    "ended abandoned": _("The game is over, since nobody is playing any more. Nobody wins."),
    "ended stopped": _("An admin has ended the game. Nobody wins."),
    "turned_up": _("The pile starts with %(cards)s."),
    "turned": _("Play runs %(direction)s."),
    "passed turn": Sentence(_("%(seat)s passes."), seat=_("You pass.")),
    "passed window": Sentence(_("%(seat)s lets it happen."), seat=_("You let it happen.")),
    "skipped": Sentence(_("%(seat)s skips a turn."), seat=_("You skip a turn.")),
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
        "deal" in event and event.get("by") == "ender" and "ender in a match",
        event.get("ending"),
        event.get("loser") and "with loser",
        *filter(event.get, ("to_hand", "fits", "drawn", "blitz", "joins", "special_last", "run", "as")),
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
        case "as":
            return card_name(event["as"], names)
        case "count" | "cards" | "card":
            return cards(event.get("count", len(event.get("cards", ()))))
        case "seats":
            return listed(names[seat] for seat in event["seats"])
        case "times":
            return times(event["amount"])
        case "rounds":
            return rounds(event["amount"])
    return event[blank]


def event_text(event: Json, names: Names, you: Seat | None = None) -> str:
    """Return the sentence for an event as a seat got it, or "" for one that the rules didn't make.

    It speaks to the seat `you`, and of all others in the third person.
    """
    kind = event["type"]
    if kind in _FUNCTIONS:
        return _FUNCTIONS[kind](event, names, you)
    qualified = [SENTENCES.get(f"{kind} {each}") for each in _qualifiers(event) if each]
    sentence = next(filter(None, qualified), SENTENCES.get(kind))
    return tell(sentence, event, names, you, partial(_value, event, names)) if sentence else ""
