"""The events that only MAD has."""

from collections.abc import Callable

from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat
from games.text.isolation import isolated
from games.text.mad.cards import card_name
from games.text.mad.forecast import cancelled_text
from games.text.mad.match import deal_ended_text
from games.text.sentences import Sentence, Sentences, tell
from games.text.waiting import FOR_A_CHOICE
from games.text.words import Names, listed, say, word

SENTENCES: Sentences = {
    "new_day": _("Today is %(weekday)s."),
    "wished_day": _("From now on it is %(weekday)s."),
    "turn": Sentence(_("%(seat)s is on turn."), seat=_("It's your turn.")),
    "reopened": _("A late blitz! What the last card set off is taken back."),
    "asked": FOR_A_CHOICE,
    "called": Sentence(_("%(seat)s calls “MAD!”"), seat=_("You call “MAD!”")),
    "caught": Sentence(
        _("%(from)s catches %(seat)s, who didn't call “MAD!”"),
        seat=_("%(from)s catches you: you didn't call “MAD!”"),
        from_=_("You catch %(seat)s, who didn't call “MAD!”"),
    ),
    "wished": Sentence(_("%(seat)s wishes %(colour)s."), seat=_("You wish %(colour)s.")),
    "wish_returned": Sentence(
        _("The wish of %(seat)s comes back: %(colour)s."), seat=_("Your wish comes back: %(colour)s.")
    ),
    "gave": Sentence(
        _("%(seat)s gets %(cards)s from %(from)s."),
        seat=_("You get %(cards)s from %(from)s."),
        from_=_("%(seat)s gets %(cards)s from you."),
    ),
    "handed": Sentence(
        _("%(seat)s gets the hand of %(from)s: %(count)s."),
        seat=_("You get the hand of %(from)s: %(count)s."),
        from_=_("%(seat)s gets your hand: %(count)s."),
    ),
    "shown": Sentence(
        _("%(seat)s sees the hand of %(from)s: %(cards)s."),
        seat=_("You see the hand of %(from)s: %(cards)s."),
        from_=_("%(seat)s sees your hand: %(cards)s."),
    ),
    "declined": Sentence(_("%(seat)s turns the swap down."), seat=_("You turn the swap down.")),
    "looked": Sentence(
        _("%(seat)s looks at the hand of %(source)s."),
        seat=_("You look at the hand of %(source)s."),
        source=_("%(seat)s looks at your hand."),
    ),
    "looked stock": Sentence(_("%(seat)s looks through the stock."), seat=_("You look through the stock.")),
    "looked pile": Sentence(_("%(seat)s looks through the pile."), seat=_("You look through the pile.")),
    "looked mix": Sentence(
        _("%(seat)s looks through the mixed hands."), seat=_("You look through the mixed hands.")
    ),
    "mixed": Sentence(
        _("%(seats)s throw %(count)s together."), seats=_("You%(and_others)s throw %(count)s together.")
    ),
    "left_over": _("Left over: %(card)s. Rock, paper, scissors!"),
    "got_odd_card": Sentence(
        _("%(seat)s loses the throw and gets %(card)s."), seat=_("You lose the throw and get %(card)s.")
    ),
    "purged": Sentence(
        _("%(seat)s shuffles all specials into the stock: %(cards)s."),
        seat=_("You shuffle all your specials into the stock: %(cards)s."),
    ),
    "purged nothing": Sentence(
        _("%(seat)s has no specials to lose."), seat=_("You have no specials to lose.")
    ),
    "buried": Sentence(
        _("%(seat)s puts %(card)s under the pile."), seat=_("You put %(card)s under the pile.")
    ),
    "took": Sentence(
        _("%(seat)s takes %(cards)s from the pile."), seat=_("You take %(cards)s from the pile.")
    ),
    "spoiled": _("%(card)s is spoiled from now on."),
    "unspoiled": _("%(card)s is no longer spoiled."),
    "opened": Sentence(_("%(seat)s plays with open cards."), seat=_("You play with open cards.")),
    "lifted": Sentence(_("%(seat)s may hide their cards again."), seat=_("You may hide your cards again.")),
    "imposed skip": Sentence(_("%(seat)s must skip %(times)s."), seat=_("You must skip %(times)s.")),
    "imposed ban": Sentence(
        _("%(seat)s may lay no specials for %(rounds)s."), seat=_("You may lay no specials for %(rounds)s.")
    ),
    "imposed demand": Sentence(
        _("%(seat)s must change the colour to %(colour)s, %(times)s."),
        seat=_("You must change the colour to %(colour)s, %(times)s."),
    ),
    "imposed wish": Sentence(
        _("For %(rounds)s it is %(colour)s after %(seat)s."),
        seat=_("For %(rounds)s it is %(colour)s after you."),
    ),
    "imposed free": Sentence(
        _("For %(rounds)s %(colour)s may be blitzed after %(seat)s."),
        seat=_("For %(rounds)s %(colour)s may be blitzed after you."),
    ),
    "relieved": Sentence(
        _("%(card)s no longer holds for %(seat)s."), seat=_("%(card)s no longer holds for you.")
    ),
    "round_goes_on": Sentence(
        _("A late blitz! The round goes on: %(seat)s may lay no specials for %(rounds)s."),
        seat=_("A late blitz! The round goes on: you may lay no specials for %(rounds)s."),
    ),
    "last_call": Sentence(
        _("No cards left: %(seats)s. Last call for MADig!"),
        seats=_("No cards left: you%(and_others)s. Last call for MADig!"),
    ),
    "tied ender": Sentence(
        _("%(seats)s are tied on points. %(seat)s ended the game, and so loses."),
        seat=_("You%(and_others)s are tied on points. You ended the game, and so lose."),
        seats=_("You%(and_others)s are tied on points. %(seat)s ended the game, and so loses."),
    ),
    "tied ender in a match": Sentence(
        _("%(seats)s are tied on points. %(seat)s ended the deal, and so loses it."),
        seat=_("You%(and_others)s are tied on points. You ended the deal, and so lose it."),
        seats=_("You%(and_others)s are tied on points. %(seat)s ended the deal, and so loses it."),
    ),
    "deal_began": Sentence(
        _("Deal %(deal)d begins. %(dealer)s deals."), dealer=_("Deal %(deal)d begins. You deal.")
    ),
    "tied cards": Sentence(
        _("%(seats)s are tied on points. The number of cards decides against %(seat)s."),
        seat=_("You%(and_others)s are tied on points. The number of cards decides against you."),
        seats=_("You%(and_others)s are tied on points. The number of cards decides against %(seat)s."),
    ),
    "broke_tie drawn": Sentence(_("A tie: %(seat)s draws %(card)s."), seat=_("A tie: you draw %(card)s.")),
    "broke_tie": Sentence(_("A tie: %(seat)s loses %(card)s."), seat=_("A tie: you lose %(card)s.")),
    "broke_tie drawn safe": Sentence(
        _("A tie: %(seat)s draws %(card)s, has exactly 33, and is safe."),
        seat=_("A tie: you draw %(card)s, have exactly 33, and are safe."),
    ),
    "broke_tie safe": Sentence(
        _("A tie: %(seat)s loses %(card)s, has exactly 33, and is safe."),
        seat=_("A tie: you lose %(card)s, have exactly 33, and are safe."),
    ),
    "lot": Sentence(
        _("Still a tie. The lot falls on %(seat)s."), seat=_("Still a tie. The lot falls on you.")
    ),
}
_VERBS = {
    "play": Sentence(_("%(seat)s plays %(card)s"), seat=_("You play %(card)s")),
    "blitz": Sentence(_("%(seat)s blitzes %(card)s"), seat=_("You blitz %(card)s")),
    "defend": Sentence(_("%(seat)s defends with %(card)s"), seat=_("You defend with %(card)s")),
}
_TARGETS = {
    "send": Sentence(_("%(value)s goes on"), named=_("you go on")),
    "bind": Sentence(_("%(value)s must supply the number"), named=_("you must supply the number")),
    "picker": Sentence(_("%(value)s picks"), named=_("you pick")),
    "hand_over": Sentence(
        _("for %(value)s"), own=_("for yourself%(and_others)s"), named=_("for you%(and_others)s")
    ),
    "rewish": Sentence(_("%(value)s wishes"), named=_("you wish")),
    "swap": Sentence(_("with %(value)s"), named=_("with you")),
    "mix": Sentence(
        _("for %(value)s"), own=_("for yourself%(and_others)s"), named=_("for you%(and_others)s")
    ),
}
_KEYS: Sentences = {
    "plain": _("only as a wish"),
    "target": Sentence(_("aimed at %(value)s"), own=_("aimed at yourself"), named=_("aimed at you")),
    "instead": Sentence(_("in place of %(value)s"), named=_("in your place")),
    "direction": "%(value)s",
    "factor": _("times %(value)s"),
    "cancel": _("against %(value)s"),
    "lift": Sentence(_("%(value)s may hide their cards"), named=_("you may hide your cards")),
    "unspoil": _("to unspoil %(value)s"),
    "demand": Sentence(_("demands %(value)s"), seat=_("demanding %(value)s")),
    "colour": Sentence(_("wishes %(value)s"), seat=_("wishing %(value)s")),
    "weekday": Sentence(_("makes it %(value)s"), seat=_("making it %(value)s")),
    "reason": _("because “%(value)s”"),
}
_THROW = Sentence("%(seat)s: %(value)s", seat=_("You: %(value)s"))
_SCORE = Sentence("%(seat)s %(value)d", seat=_("you %(value)d"))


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


def _choice_text(event: Json, key: str, names: Names, you: Seat | None) -> str:
    sentence = _TARGETS.get(event["role"], _KEYS[key]) if key == "target" else _KEYS[key]
    value = event["keys"][key]
    named = value if isinstance(value, list) else [value]
    facts = {"seat": event["seat"], "named": named, "own": named if event["seat"] == you else None}
    return tell(sentence, facts, names, you, lambda blank: _value(key, value, names))


def _laid_text(event: Json, names: Names, you: Seat | None) -> str:
    """Return who laid which card, with the choices that came with it in brackets."""
    card = card_name(event["card"], names)
    if event["as"]:
        card = say(_("%(card)s as %(face)s"), card=card, face=card_name(event["as"], names))
    choices = [_choice_text(event, key, names, you) for key in _KEYS if key in event["keys"]]
    values = {"seat": names[event["seat"]], "card": card}
    text = tell(_VERBS[event["verb"]], event, names, you, values.__getitem__)
    return f"{text} ({', '.join(choices)})." if choices else text if text[-1] in "!?" else f"{text}."


def _by_seat(sentence: Sentence, values: Json, names: Names, you: Seat | None) -> str:
    """List a value for each seat, the reader's first."""
    return ", ".join(
        tell(sentence, {"seat": seat}, names, you, {"seat": names[seat], "value": values[seat]}.__getitem__)
        for seat in sorted(values, key=lambda seat: seat != you)
    )


def throws_text(throws: Json, names: Names, you: Seat | None) -> str:
    """Return who threw what at rock, paper, scissors, and whether that was a tie."""
    thrown = _by_seat(_THROW, {seat: word(throw) for seat, throw in throws.items()}, names, you)
    # One shape beats none, and three beat each other.
    return f"{thrown}." if len(set(throws.values())) == 2 else say(_("A tie! %(throws)s."), throws=thrown)


def _count_text(event: Json, names: Names, you: Seat | None) -> str:
    return say(_("The hands are counted: %(scores)s."), scores=_by_seat(_SCORE, event["points"], names, you))


FUNCTIONS: dict[str, Callable[[Json, Names, Seat | None], str]] = {
    "laid": _laid_text,
    "threw": lambda event, names, you: throws_text(event["throws"], names, you),
    "counted": _count_text,
    "deal_ended": deal_ended_text,
    "cancelled": lambda event, names, you: f"{cancelled_text(event['cards'], names)}.",
}
