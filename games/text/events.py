"""Each event as a sentence. It is told from what one seat received, so it can't say more than that."""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json
from games.engine.shithead.cards import RANKS
from games.text.cards import card_name, card_names
from games.text.laying import laid_text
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
    "faced_up": _("%(seat)s lays %(cards)s face up."),
    "played": _("%(seat)s plays %(cards)s."),
    "played blitz": _("%(seat)s blitzes %(cards)s: four of a kind!"),
    "played joins": _("%(seat)s takes %(cards)s from the table, along with the pile."),
    "begins": _("%(seat)s holds the lowest card, and begins."),
    "picked_up": _("%(seat)s picks up the pile: %(count)s."),
    "burned": _("%(seat)s burns the pile."),
    "gambled fits": _("%(seat)s gambles and turns up %(card)s. It fits!"),
    "gambled": _("%(seat)s gambles and turns up %(card)s. Bad luck."),
    "flipped fits": _("%(seat)s flips a blind card: %(card)s. It fits!"),
    "flipped": _("%(seat)s flips a blind card: %(card)s. Bad luck."),
    "flipped special_last": _("%(seat)s flips a blind card: %(card)s. You can't finish on a special!"),
    "turned_up": _("The pile starts with %(cards)s."),
    "new_day": _("Today is %(weekday)s."),
    "wished_day": _("From now on it is %(weekday)s."),
    "turn": _("%(seat)s is on turn."),
    "turned": _("Play runs %(direction)s."),
    "passed turn": _("%(seat)s passes."),
    "passed window": _("%(seat)s lets it happen."),
    "reopened": _("A late blitz! What the last card set off is taken back."),
    "skipped": _("%(seat)s skips a turn."),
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
"""By the event's type, and a word more where its sentence depends on its content."""


def _shades(event: Json) -> list[object]:
    """The words that may follow an event's type in `SENTENCES`."""
    return [
        event.get("count") == 0 and "nothing",
        # "Ada draws 3" would read as three cards.
        any(card in RANKS and card.isdigit() for card in event.get("cards") or ()) and "ranks",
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


def _throws_text(event: Json, names: Names) -> str:
    return ", ".join(f"{names[seat]}: {word(throw)}" for seat, throw in event["throws"].items()) + "."


def _count_text(event: Json, names: Names) -> str:
    scores = ", ".join(f"{names[seat]} {points}" for seat, points in event["points"].items())
    return gettext("The hands are counted: %(scores)s.") % {"scores": scores}


_OWN_TEXTS: dict[str, Callable[[Json, Names], str]] = {
    "laid": laid_text,
    "threw": _throws_text,
    "counted": _count_text,
}


def event_text(event: Json, names: Names) -> str:
    """Empty for an event that the rules didn't make."""
    kind = event["type"]
    if kind in _OWN_TEXTS:
        return _OWN_TEXTS[kind](event, names)
    shaded = [SENTENCES.get(f"{kind} {shade}") for shade in _shades(event) if shade]
    sentence = next(filter(None, shaded), SENTENCES.get(kind))
    return say_with(sentence, partial(_value, event, names)) if sentence else ""
